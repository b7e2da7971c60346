// Reads a passage, scores it, and makes its excerpt.
const sum = numbers => numbers.reduce((total, number) => total + number, 0);

function excerptAt(text, at) {
  const start = Math.max(at - 40, 0), end = start + 160;
  let part = text.slice(start, end);
  if (start) part = "\u2026" + part.replace(/^\S{0,20} |^\p{Cs}/u, "");
  return end < text.length ? part.replace(/ \S{0,20}$|\p{Cs}$/u, "") + "\u2026" : part;
}

// The best match counts in full, and each doubling of the matches adds a little.
function strength({ matches }, term) {
  // Several readings may match in one place.
  const places = new Map();
  for (const match of matches.filter(match => standsFor(match, term))) {
    places.set(match.start, Math.max(match.weight, places.get(match.start) ?? 0));
  }
  const weights = [...places.values()], best = Math.max(0, ...weights);
  return best && best * Math.min(1 + Math.log2(sum(weights) / best) / 3, 2);
}

// Gives no result if more than `spared` terms are missing.
function judge([url, page, heading, text, code], { terms, needed, readings }, spared) {
  const read = text => {
    const folded = fold(text.replace(/\s+/g, " ").trim());
    return { ...folded, matches: matchesIn(folded, readings) };
  };
  const [title, own, body, listing] = [page, heading || page, text, code].map(read);
  const has = (...parts) => term => parts.some(part => strength(part, term));
  const missing = needed.length - needed.filter(has(title, own, body, listing)).length;
  if (missing > spared || !needed.some(has(own, body, listing))) return [];

  const important = part => part.matches.filter(match => needed.some(term => standsFor(match, term)));
  // A word says more about a heading that has little else in it, and more still about a page's title.
  const covered = sum(marksOf(own.matches).map(([start, end]) => end - start + 1)) / (own.text.length + 1);
  const headingWeight = (4 + 4 * covered) * (heading ? 1 : 1.3);
  let score = sum(terms.map(term => term.rarity * (headingWeight * strength(own, term) + (term.isSmall ? 0
    : (heading ? strength(title, term) : 0) + (strength(body, term) || CODE_WEIGHT * strength(listing, term))))));

  const exact = part => ({ ...part, matches: part.matches.filter(match => match.weight == 1) });
  const [inBody, inListing] = [body, listing].map(part => phraseIn(exact(part), terms));
  const loosely = phraseIn(body, needed, true);
  // Several words in a row are likely to be a message, which a page often shows only as output.
  if (inBody || phraseIn(own, terms) || inListing && terms[2]) score *= 5;
  else if (loosely || phraseIn(own, needed, true)) score *= 2.5;
  else if (inListing) score *= 1.5;

  const rarest = needed.toSorted((a, b) => b.rarity - a.rarity);
  const needsListing = inListing || needed.some(term => has(listing)(term) && !has(title, own, body)(term));
  const shown = !body.text || needsListing && !inBody ? listing : body;
  const [best] = rarest.flatMap(term => shown.matches.filter(match => standsFor(match, term))
    .sort((a, b) => b.weight - a.weight));
  const excerpt = read(excerptAt(shown.text, ((shown == body ? inBody || loosely : inListing) || best)?.span[0] ?? 0));
  const found = [body, listing].flatMap(part => important(part).map(match => part.text.slice(...match.span)));
  return {
    url, page: title.text, heading: heading && own.text, excerpt: excerpt.text, missing, score: score / (1 + 2 * missing),
    marks: marksOf(important(excerpt)), pageMarks: marksOf(important(title)),
    headingMarks: heading ? marksOf(important(own)) : [],
    found: [...new Set(found.map(word => word.toLowerCase()))].slice(0, 8),
  };
}
