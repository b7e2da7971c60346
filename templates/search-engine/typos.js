// Guesses what a mistyped word was meant to be.

// Whether they differ by one wrong, missing or extra letter, or by two letters that changed places.
function isTypoOf(typed, word) {
  let at = 0;
  while (at < typed.length && word[at] == typed[at]) at++;
  const same = (ours, theirs) => typed.slice(at + ours) == word.slice(at + theirs);
  const isSwap = same(2, 2) && word[at] == typed[at + 1] && word[at + 1] == typed[at];
  return typed != word && (same(1, 1) || same(0, 1) || same(1, 0) || isSwap);
}

async function corrections(typed) {
  const lengths = index.lengths.filter(length => Math.abs(length - typed.length) < 2);
  const lists = await Promise.all(lengths.map(length => load("spellings-" + length)));
  return lists.flatMap(list => list.split(" ").filter(word => isTypoOf(typed, word)));
}

async function readingsOfTypo({ text, number }) {
  if (!/^\p{L}[\p{L}\d]{3,}$/u.test(text)) return [];
  let words = await corrections(text);
  // The site may have only another form of the word. The typo is then either in its stem or in its ending.
  if (!words[0] && stemOf(text)[4]) {
    const mended = LONG_ENDINGS.flatMap(ending => [-1, 0, 1].map(more => text.slice(0, more - ending.length) + ending));
    words = [...await corrections(stemOf(text)), ...mended.filter(word => isTypoOf(text, word))];
  }
  // Few typos are in the first letter, so those guesses count for less.
  return words.map(word => reading(number, number, word[0] == text[0] ? 0.5 : 0.3, [word]))
    .sort((a, b) => b.factor - a.factor).slice(0, 12);
}
