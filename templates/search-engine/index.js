// Loads the pieces of the index that the Search module writes. They are scripts, so that they load from disk too.
const loading = {}, received = {};
let siteRoot, index;

const load = name => loading[name] ??= new Promise((resolve, reject) => {
  const script = document.createElement("script");
  script.src = `${siteRoot}search/${name}.js?${index?.version ?? ""}`;
  script.onload = script.onerror = () => {
    if (name in received) return resolve(received[name]);
    delete loading[name];
    reject(new Error("cannot load " + script.src));
  };
  document.head.append(script);
});

const indexed = text => [...text].slice(0, index.lengthLimit).join("");

// Gives each word its `entries` in the index, as far as `budget` bytes allow. Each word's own piece comes first, and
// then those with its other forms and completions. The pieces in `chosen` cost nothing more.
async function lookUp(words, budget, chosen) {
  const size = pieces => pieces.reduce((sum, piece) => sum + index.sizes[piece], 0);
  const pieceOf = text => Math.max(index.firstWords.findLastIndex(first => first <= text), 0);
  const wanted = words.map(word => {
    const own = pieceOf(indexed(word.text)), root = indexed(word.root), first = pieceOf(root);
    const last = word.reach == EXACT ? own : pieceOf(root + "\uffff");
    return [...new Set([own, ...Array.from({ length: last - first + 1 }, (_, at) => first + at)])];
  });
  const cheapestFirst = count => wanted.map(pieces => pieces.slice(0, count)).sort((a, b) => size(a) - size(b));
  for (const piece of [cheapestFirst(1), cheapestFirst()].flat(2)) {
    if (chosen.has(piece) || !(index.sizes[piece] <= (chosen.size ? budget : Infinity))) continue;
    budget -= index.sizes[piece];
    chosen.add(piece);
  }
  await Promise.all(words.map(async (word, at) => {
    const pieces = wanted[at].filter(piece => chosen.has(piece)), root = indexed(word.root), text = indexed(word.text);
    word.isComplete = pieces.length == wanted[at].length;
    word.entries = (await Promise.all(pieces.map(piece => load("words-" + piece)))).flatMap(rows => rows
      .filter(([spelling]) => spelling.startsWith(root))
      .map(([spelling, postings]) => ({ postings, likeness: spelling == text ? 1 : likeness(word, spelling) }))
      .filter(entry => entry.likeness));
  }));
}

// Visits each passage of a list, which Posting.swift encodes, with its rank.
function readPostings(postings, visit) {
  for (let at = 0, passage = -1, number = 0, scale = 1; at < postings.length; at++) {
    const code = postings.charCodeAt(at);
    number += (code - 40) % 53 * scale;
    scale *= 32;
    if (code >= 93) continue;
    visit(passage += (number >> 5) + 1, number & 31);
    number = 0;
    scale = 1;
  }
}
