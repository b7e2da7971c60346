// Finds a query's readings in a folded text. A match has its `start` and `end` in the plain spelling.
const PART_START = /^(?:_|\P{Lu}\p{Lu}|.\p{Lu}[a-z])/u;

// `next` is where the following word starts.
function matchAt({ text, plain, from }, word, start) {
  const name = word.text.replace(/[.#+]/g, "");
  let end = start + name.length;
  if (index.unspaced.test(name)) {
    const next = plain[end] == " " ? end + 1 : start + [...name][0].length;
    return plain.startsWith(name, start) && { start, end, next, weight: 1 };
  }
  const next = plain.indexOf(" ", start) + 1 || plain.length + 1, found = plain.slice(start, next - 1);
  if (name != word.text) {
    const at = from[start] - word.text.indexOf(name), span = [at, at + word.text.length];
    return text.slice(...span).toLowerCase() == word.text && { start, end, next, span, weight: found == name ? 1 : 0.4 };
  }
  const weight = likeness(word, found);
  if (weight > 0.4) end = next - 1;
  return weight && { start, end, next, weight };
}

function matchesIn(folded, readings) {
  const { text, plain, from } = folded, matches = [];
  for (const reading of readings) {
    const root = reading.words[0].root.replace(/[.#+]/g, ""), isUnspaced = index.unspaced.test(root);
    for (let start = -1; (start = plain.indexOf(root, start + 1)) >= 0;) {
      const isInWord = plain[start - 1] > " " && !PART_START.test(text.slice(from[start] - 1, from[start] + 2));
      if (isInWord && !isUnspaced) continue;
      let match = { next: start }, weight = reading.factor;
      for (const word of reading.words) {
        match &&= matchAt(folded, word, match.next);
        weight *= match.weight;
      }
      if (match) matches.push({ span: [from[start], from[match.end]], ...match, start, weight, reading });
    }
  }
  return matches.sort((a, b) => a.start - b.start);
}

const standsFor = ({ reading }, { number }) => reading.first <= number && number <= reading.last;

// The first match from which the terms follow one another. If `isLoose`, small words may come between them.
function phraseIn({ plain, matches }, terms, isLoose) {
  let open;
  for (const term of terms) {
    const reached = new Map();
    for (const match of matches.filter(match => standsFor(match, term))) {
      const first = open ? open.get(match.start) ?? open.get(match) : match;
      if (!first) continue;
      // A match may stand for the next term too.
      reached.set(match, first);
      for (let at = match.next, word; reached.set(at, first) && isLoose; at += word.length + 1) {
        [word] = plain.slice(at, at + 8).split(" ");
        if (!SMALL_WORDS.has(word)) break;
      }
    }
    open = reached;
  }
  return terms[1] && [...open.values()][0];
}

// The parts of the text to mark, in order and apart.
function marksOf(matches) {
  const marks = [];
  for (const { span: [start, end] } of matches) {
    const last = marks.at(-1);
    if (last?.[1] >= start) last[1] = Math.max(last[1], end);
    else marks.push([start, end]);
  }
  return marks;
}
