// The files of this folder are joined into one script, in one scope. docgenSearch(root, query) promises the best
// sections. query.js works out the readings of a query, candidates.js picks passages from the word lists, matching.js
// finds the readings in their text, and results.js scores them. If nothing is found, looser rules are tried.
const TEXT_PIECE_LIMIT = 10, RESULT_LIMIT = 20;

async function resultsFor(meaning, spared) {
  const pieces = new Set(), judged = [], seen = new Set();
  for (const passage of candidates(meaning, spared)) {
    const piece = index.starts.findLastIndex(start => start <= passage);
    if (pieces.size < TEXT_PIECE_LIMIT) pieces.add(piece);
    if (!pieces.has(piece)) continue;
    judged.push(load("text-" + piece).then(rows => judge(rows[passage - index.starts[piece]], meaning, spared)));
  }
  return (await Promise.all(judged)).flat().sort((a, b) => b.score - a.score)
    .filter(({ url }) => !seen.has(url) && seen.add(url)).slice(0, RESULT_LIMIT)
    .map(result => ({ ...result, url: siteRoot + result.url }));
}

globalThis.docgenSearch = async (root, query) => {
  siteRoot = root;
  index = await load("index");
  const meaning = await understand(query, false), { terms, needed } = meaning;
  if (!terms[0]) return [];
  // A long question often has a word that its best answer lacks.
  let results = await resultsFor(meaning, needed[2] && terms.length > needed.length + 1 ? 1 : 0);
  // A typo may have made another word of the site.
  if (!results[0] && needed[1] && !needed[4]) results = await resultsFor(await understand(query, true), 0);
  // Some of the words are better than none.
  if (!results[0] && needed[1] && terms[2]) results = await resultsFor(meaning, Math.ceil(needed.length / 3));
  return results;
};
docgenSearch.receive = (name, value) => received[name] = value;
