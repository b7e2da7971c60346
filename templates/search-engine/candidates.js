// Picks the passages that are worth reading, from the lists of words alone.

// By the ranks of Posting.swift, whose higher ones hint at the word that follows.
const RANK_WEIGHTS = [0.5, 1, 1.3, 1.6, 2, 7, 8, 9];
const CANDIDATE_LIMIT = 80, SMALL_WORD_WEIGHT = 0.3, CODE_WEIGHT = 0.25;

// `alone` is the weight of a passage in which the word is not followed by `next`.
function weighWord({ entries }, next, alone) {
  const initial = next?.charCodeAt(), weights = new Float32Array(index.count);
  const byRank = Array.from({ length: 32 }, (_, rank) => RANK_WEIGHTS[rank] ?? (rank < 16
    ? CODE_WEIGHT * (rank == 8 + initial % 8 ? 3 : alone)
    : rank == 16 + initial % 16 ? 4 : alone));
  for (const { postings, likeness } of entries) {
    readPostings(postings, (passage, rank) => weights[passage] = Math.max(weights[passage], byRank[rank] * likeness));
  }
  return weights;
}

function weighReading({ words, last }, terms) {
  return words
    .map((word, at) => weighWord(word, (words[at + 1] ?? terms[last + 1])?.text, words[at + 1] ? 0.05 : 1))
    .reduce((least, weights) => least.map((weight, passage) => Math.min(weight, weights[passage])));
}

// The best passages that lack at most `spared` terms. It also gives each term its `rarity`.
function candidates({ terms, readings }, spared) {
  const { count } = index, scores = new Float32Array(count), missing = new Uint8Array(count);
  const byTerm = terms.map(() => new Float32Array(count));
  for (const reading of readings) {
    const weights = weighReading(reading, terms);
    for (const best of byTerm.slice(reading.first, reading.last + 1)) {
      for (let at = 0; at < count; at++) best[at] = Math.max(best[at], weights[at] * reading.factor);
    }
  }
  for (const term of terms) {
    const weights = byTerm[term.number];
    let found = 0;
    for (let at = 0; at < count; at++) if (weights[at]) found++;
    term.rarity = Math.log(1 + count / (found || count)) * (term.isSmall ? SMALL_WORD_WEIGHT : 1);
    // If only some of a word's lists are loaded, the passage's text decides later.
    const isNeeded = !term.isSmall && term.word.isComplete;
    for (let at = 0; at < count; at++) {
      scores[at] += weights[at] * term.rarity;
      if (isNeeded && !weights[at]) missing[at]++;
    }
  }
  for (let at = 0; at < count; at++) scores[at] *= missing[at] > spared ? 0 : 1 / (1 + missing[at]);
  const least = scores.toSorted().at(-CANDIDATE_LIMIT) || Number.MIN_VALUE, best = [];
  for (let at = 0; at < count; at++) if (scores[at] >= least) best.push(at);
  return best.sort((a, b) => scores[b] - scores[a]).slice(0, CANDIDATE_LIMIT);
}
