// docgenSearch(root, query) promises the best sections. Script tags load the index, even from disk.
globalThis.docgenSearch = (() => {
  const WORD_BYTES = 200000, TEXT_PIECES = 10;
  // By the ranks of Posting.swift.
  const WEIGHTS = [0.5, 1, 1.3, 1.6, 2, 7, 8, 9];
  const PART_START = /^(?:_|\P{Lu}\p{Lu}|.\p{Lu}[a-z])/u;
  const loading = {}, received = {}, spellings = {};
  let index;

  const load = (root, name) => loading[name] ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${root}search/${name}.js?${index?.version ?? ""}`;
    script.onload = script.onerror = () => {
      if (name in received) return resolve(received[name]);
      delete loading[name];
      reject(new Error("cannot load " + script.src));
    };
    document.head.append(script);
  });

  function spell(character) {
    if (index.ignored.test(character)) return "";
    if (!/[\p{L}\p{N}\p{M}]/u.test(character)) return " ";
    const [lower] = character.toLowerCase();
    return index.variants.find(row => row[1].includes(lower))?.[0] ?? lower;
  }

  // The index's spelling of a text, and each unit's origin.
  function fold(text) {
    let plain = "", last = " ", at = 0;
    const from = [];
    for (const character of text) {
      const spelling = spellings[character] ??= spell(character);
      if (spelling && spelling + last != "  ") plain += last = spelling;
      while (from.length < plain.length) from.push(at);
      at += character.length;
    }
    return { text, plain, from: [...from, at] };
  }

  // Unspaced text is sought by pairs of characters, and a plural by its singular.
  function wordsOf(phrase) {
    const pairs = ([...run]) => run[1] ? run.slice(1).map((next, at) => run[at] + next) : run;
    const words = phrase.split(index.unspaced).flatMap((run, at) => at % 2 ? pairs(run) : run.split(" "));
    return [...new Set(words)].filter(Boolean).map(typed => {
      const stem = typed.replace(/^([a-z]{3,}[^isu])s$/, "$1");
      const key = [...stem].slice(0, index.lengthLimit).join("");
      const own = index.firstWords.findLastIndex(first => first <= key);
      const pieces = index.firstWords.flatMap((first, at) => at == own || first.startsWith(key) ? at : []);
      return { typed, stem, key, pieces };
    });
  }

  // Each word's own piece, then its completions, cheapest first, while the budget lasts.
  function choosePieces(words) {
    const chosen = new Set(), size = pieces => pieces.reduce((sum, piece) => sum + index.sizes[piece], 0);
    const order = count => words.map(word => word.pieces.slice(0, count)).sort((a, b) => size(a) - size(b));
    for (const piece of [order(1), order()].flat(2)) {
      if (!chosen.size || size([...chosen, piece]) <= WORD_BYTES) chosen.add(piece);
    }
    return chosen;
  }

  function weigh({ typed, key }, next, lists) {
    const weights = new Map(), inPhrase = 8 + next?.key.charCodeAt() % 24;
    for (const [word, postings] of lists.filter(([word]) => word.startsWith(key))) {
      let passage = -1;
      for (const digits of postings.match(/[\]-|]*./g)) {
        const number = [...digits].reduceRight((sum, digit) => sum * 32 + (digit.charCodeAt() - 40) % 53, 0);
        const weight = WEIGHTS[number % 32] ?? (number % 32 == inPhrase ? 4 : 1);
        passage += (number >> 5) + 1;
        weights.set(passage, Math.max(weight * (word == typed ? 1 : 0.5), weights.get(passage) ?? 0));
      }
    }
    return weights;
  }

  // Passages with the most words come first. Not all are loaded, so the text decides later.
  async function rank(root, words) {
    const chosen = choosePieces(words), found = new Map();
    const loaded = await Promise.all(words.map(word =>
      Promise.all(word.pieces.filter(piece => chosen.has(piece)).map(piece => load(root, "words-" + piece)))));
    words.forEach((word, at) => {
      const weights = weigh(word, words[at + 1], loaded[at].flat());
      for (const [passage, weight] of weights) {
        const [count, score] = found.get(passage) ?? [0, 0];
        found.set(passage, [count + 1, score + weight * Math.log(1 + index.count / weights.size), passage]);
      }
    });
    const needed = words.filter((word, at) => loaded[at].length == word.pieces.length).length;
    return [...found.values()].filter(([count]) => count >= needed)
      .sort((a, b) => b[0] - a[0] || b[1] - a[1] || a[2] - b[2]);
  }

  function find({ text, plain, from }, words) {
    const marks = [];
    for (let at = 0; at < plain.length; at++) {
      const word = words.find(word => plain.startsWith(word.stem, at)), start = from[at], last = marks.at(-1);
      if (!word || plain[at - 1] > " " && !PART_START.test(text.slice(start - 1, start + 2))
        && !index.unspaced.test(plain.substring(at - 2, at + 2))) continue;
      const end = from[at + (plain.startsWith(word.typed, at) ? word.typed : word.stem).length];
      if (last?.[1] >= start) last[1] = Math.max(last[1], end);
      else marks.push([start, end]);
    }
    return marks;
  }

  function cut(text, at) {
    const start = Math.max(at - 40, 0), end = start + 160;
    let part = text.slice(start, end);
    if (start) part = "\u2026" + part.replace(/^\S{0,20} |^\p{Cs}/u, "");
    return end < text.length ? part.replace(/ \S{0,20}$|\p{Cs}$/u, "") + "\u2026" : part;
  }

  // Checks a passage against its text, and rewards the query as a phrase.
  function judge([url, page, heading, text], score, words, phrase) {
    const [title, own, body] = [page, heading || page, text.replace(/\s+/g, " ").trim()].map(fold);
    const hits = words.map(word => [title, own, body].map(part => find(part, [word])));
    if (hits.some(parts => !parts.flat()[0]) || !hits.some(parts => parts[1][0] || parts[2][0])) return [];
    const at = words[1] ? body.plain.indexOf(phrase) : -1;
    const [rarest] = hits.map(parts => parts[2]).filter(marks => marks[0]).sort((a, b) => a.length - b.length);
    const excerpt = cut(body.text, body.from[at] ?? rarest?.[0][0] ?? 0);
    const [marks, pageMarks, headingMarks] = [excerpt, page, heading].map(part => find(fold(part), words));
    score *= own.plain.trim() == phrase ? 3 : at >= 0 ? 2 : 1;
    return { url, page, heading, excerpt, marks, pageMarks, headingMarks, score };
  }

  async function search(root, query) {
    index = await load(root, "index");
    const phrase = fold(query.normalize()).plain.trim(), words = wordsOf(phrase), pieces = new Set(), judged = [];
    for (const [, score, passage] of (await rank(root, words)).slice(0, 60)) {
      const piece = index.starts.findLastIndex(start => start <= passage);
      if (pieces.add(piece).size > TEXT_PIECES) break;
      judged.push(load(root, "text-" + piece).then(rows =>
        judge(rows[passage - index.starts[piece]], score, words, phrase)));
    }
    const seen = new Set();
    return (await Promise.all(judged)).flat().sort((a, b) => b.score - a.score)
      .filter(({ url }) => !seen.has(url) && seen.add(url)).slice(0, 20)
      .map(result => ({ ...result, url: root + result.url }));
  }

  search.receive = (name, value) => received[name] = value;
  return search;
})();
