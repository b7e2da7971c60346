// Works out what a query may mean. Each word that was typed is a term. A reading is a run of words that may stand for
// the terms from `first` to `last`, with a `factor` that says how sure that is.
const EXACT = 0, FORMS = 1, COMPLETIONS = 2;
const TERM_LIMIT = 24, TYPED_BYTES = 200000, GUESSED_BYTES = 80000;

// A word to look for, and how far a match may be from it.
function sought(text, reach) {
  const stem = reach == EXACT ? text : stemOf(text);
  return { text, stem, root: reach == EXACT ? text : rootOf(stem), reach };
}

function likeness({ text, stem, reach }, found) {
  if (found == text) return 1;
  if (reach >= FORMS && stemOf(found) == stem) return 0.7;
  return reach == COMPLETIONS && found.startsWith(text) ? 0.4 : 0;
}

const reading = (first, last, factor, texts, reach = FORMS) =>
  ({ first, last, factor, words: texts.map(text => sought(text, reach)) });

// "sign out" may be "signout", and any run of terms may have synonyms.
function readingsOfRuns(texts) {
  const keys = words => [stemOf(words.join("")), words.map(stemOf).join("")];
  index.groups ??= index.synonyms.map(group => group.map(wordsOf).filter(words => words[0])
    .map(words => ({ words, keys: keys(words) })));
  return texts.flatMap((_, first) => texts.slice(first, first + 8).flatMap((_, extra) => {
    const last = first + extra, run = texts.slice(first, last + 1), own = keys(run);
    const synonyms = index.groups.filter(group => group.some(({ keys }) => keys.some(key => own.includes(key)))).flat();
    const readings = synonyms.flatMap(({ words }) => words[1] ? [words, [words.join("")]] : [words])
      .map(words => reading(first, last, 0.5, words));
    if (extra && extra < 3 && !index.unspaced.test(own[0])) readings.push(reading(first, last, 0.8, [run.join("")]));
    return readings;
  }));
}

// "signout" may be "sign out", and ".shared" may be "shared".
async function readingsOfParts({ text, number }, chosen) {
  const name = text.replace(/[.#+]/g, "");
  if (name != text) return name[2] ? [reading(number, number, 0.3, [name], EXACT)] : [];
  if (!text[3] || text[index.lengthLimit] || index.unspaced.test(text)) return [];
  const starts = [...text].slice(2).map((_, at) => sought(text.slice(0, at + 1), at < 2 ? EXACT : FORMS));
  await lookUp(starts, GUESSED_BYTES / 4, chosen);
  return starts.filter(start => start.entries[0])
    .map(start => reading(number, number, 0.8, [start.text, text.slice(start.text.length)]));
}

// A term that the site has is taken for a typo only if `doubtsAll`.
async function understand(query, doubtsAll) {
  const texts = wordsOf(query).slice(0, TERM_LIMIT), chosen = new Set();
  const hasLargeWord = texts.some(text => !SMALL_WORDS.has(text));
  const terms = texts.map((text, number) => {
    const isSmall = hasLargeWord && SMALL_WORDS.has(text);
    // The last word may be unfinished: "to" may become "token".
    const typed = reading(number, number, 1, [text], isSmall && texts[number + 1] ? EXACT : COMPLETIONS);
    return { text, number, isSmall, typed, word: typed.words[0] };
  });
  const needed = terms.filter(term => !term.isSmall);
  await lookUp(needed.map(term => term.word), TYPED_BYTES, chosen);
  const guesses = (await Promise.all([
    readingsOfRuns(texts),
    ...needed.map(term => readingsOfParts(term, chosen)),
    ...needed.filter(({ word }) => doubtsAll || word.isComplete && !word.entries[0]).map(readingsOfTypo),
  ])).flat();
  await Promise.all([
    lookUp(guesses.flatMap(guess => guess.words), 2 * GUESSED_BYTES, chosen),
    lookUp(terms.filter(term => term.isSmall).map(term => term.word), GUESSED_BYTES, chosen),
  ]);
  const possible = guesses.filter(guess => guess.words.every(word => word.entries[0]));
  return { terms, needed, readings: [...terms.map(term => term.typed), ...possible] };
}
