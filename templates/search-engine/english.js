// What the engine knows of English.

// They need not be in a result, unless the query has no other word.
const SMALL_WORDS = new Set(`a about am an and any are as at be by can could did do does for from get has have how i if
in into is it its me my need of on or s should so t that the their there this to was we what when where which who why
will with would you your`.split(/\s/));

const LONG_ENDINGS = ["ing", "tion", "ment"];

// What the forms of a word share: "store" for "storing", and "valid" for "validates" and "validation".
function stemOf(word) {
  if (!/^[a-z]{3,}$/.test(word)) return word;
  // One short syllable keeps its "e", or "note" would be "not".
  const isShort = stem => /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem);
  return word
    .replace(/(..[^isu])s$/, "$1")
    .replace(/^(.*[aeiouy].*?)(?:ing|(?<!e)ed|e)$/, (_, stem) => isShort(stem) ? stem + "e" : stem)
    .replace(/(.{3}[st])ion$|(.{5})ment$/, "$1$2")
    .replace(/(.{5})at$/, "$1")
    .replace(/(.[^aeiou])y$|(if)ic$/, "$1$2i")
    .replace(/(..([^aeiou]))\2$/, "$1");
}

// The letters with which every form of a stem starts.
const rootOf = stem => stem.replace(/^([a-z]{2,})[ei]$/, "$1");
