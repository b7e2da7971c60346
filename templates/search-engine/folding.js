// Spells text as the index does: in lower case, without accents, and with one space between words.
const spellings = new Map();

function spell(character) {
  if (!spellings.has(character)) {
    const [lower] = character.toLowerCase();
    const plain = index.ignored.test(character) ? ""
      : !/[\p{L}\p{N}\p{M}]/u.test(character) ? " "
      : index.variants.find(row => row[1].includes(lower))?.[0] ?? lower;
    spellings.set(character, { plain, isUnspaced: index.unspaced.test(plain) });
  }
  return spellings.get(character);
}

// `from` has the place in the text of each unit of `plain`.
function fold(text) {
  let plain = "", last = spell(" "), at = 0;
  const from = [];
  for (const character of text) {
    const next = spell(character);
    if (next.plain && (next.plain != " " || last.plain != " ")) {
      if (next.isUnspaced != last.isUnspaced && next.plain != " " && last.plain != " ") plain += " ";
      plain += next.plain;
      last = next;
    }
    while (from.length < plain.length) from.push(at);
    at += character.length;
  }
  from.push(at);
  return { text, plain, from };
}

// The words of a query. A name such as C# or .NET keeps its symbol, and unspaced text gives pairs of characters.
function wordsOf(query) {
  const pairs = ([...run]) => run[1] ? run.slice(1).map((next, at) => run[at] + next) : run;
  const plainWords = text => fold(text).plain.split(" ").flatMap(word => index.unspaced.test(word) ? pairs(word) : word);
  return query.normalize().split(/(\b[a-z\d]+(?:#(?!\w)|\+\+)|(?<!\S)\.[a-z][a-z\d]*\b)/i)
    .flatMap((part, at) => at % 2 ? part.toLowerCase() : plainWords(part)).filter(Boolean);
}
