// Opens the tabs and closed <details> around what a link or a search result points at. It runs after tabs.js.
{
  const HOLDERS = ".tab-panel, details";

  // Returns whether the element was out of sight.
  const reveal = (element) => {
    const wasHidden = !element.checkVisibility();
    for (let node = element; node; node = node.parentElement) if (node.matches("details")) node.open = true;
    element.dispatchEvent(new Event("docgen:reveal", { bubbles: true }));
    return wasHidden;
  };

  const target = () => {
    const id = location.hash.slice(1);
    try {
      return document.getElementById(id) ?? document.getElementById(decodeURIComponent(id));
    } catch {
      return null;
    }
  };

  // The text up to the next heading, by the tab or <details> that it is in. The rest has the key null.
  const sectionTexts = (article, heading) => {
    const texts = new Map([[null, ""]]);
    const walker = document.createTreeWalker(article, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    walker.currentNode = heading ?? article;
    for (let node; (node = walker.nextNode()); ) {
      if (node.matches?.(":is(h1, h2, h3, h4, h5, h6)[id]:not(article > :first-child)")) break;
      if (!node.data || node.parentElement.closest(".proof, .fold, [role=tablist]")) continue;
      const holder = node.parentElement.closest(HOLDERS);
      texts.set(holder, (texts.get(holder) ?? "") + node.data);
    }
    return texts;
  };

  const revealWords = (words) => {
    const article = document.querySelector("article") ?? document.body;
    for (const fold of article.querySelectorAll(".fold")) {
      const code = fold.parentElement.querySelector("code").textContent.toLowerCase();
      if (words.some((word) => code.includes(word))) fold.open = true;
    }
    const [outside, ...holders] = [...sectionTexts(article, target())].map(([holder, text]) => {
      const plain = text.toLowerCase().replace(/\s+/g, " ");
      const found = words.filter((word) => plain.includes(word));
      const isNamed = words.includes(holder?.getAttribute("aria-label")?.toLowerCase());
      const isOpen = holder?.matches(".selected, [open]");
      return { holder, found, score: found.length + (isNamed ? 1 : 0) + (isOpen ? 0.5 : 0) };
    });
    const addsWord = ({ found }) => found.some((word) => !outside.found.includes(word));
    const [best] = holders
      .filter((holder) => addsWord(holder) || holder.found.length === words.length)
      .sort((a, b) => b.score - a.score);
    if (!best) return;
    reveal(best.holder);
    const { top } = best.holder.getBoundingClientRect();
    if (addsWord(best) && top > innerHeight * 0.75) scrollBy(0, top - innerHeight / 4);
  };

  const show = (words) => {
    const element = target();
    if (element && (reveal(element) || words[0])) {
      // The tabs' labels stay in sight above the first thing in a panel.
      (element.matches(".tab-label + *") ? element.closest(".tab-group") : element).scrollIntoView();
    }
    if (words[0]) revealWords(words);
  };

  // Goes to a search result on this page.
  docgen.visit = (hash, words) => {
    if (hash !== location.hash) location.hash = hash;
    (target() ?? document.body).scrollIntoView();
    show(words);
  };

  addEventListener("hashchange", () => show([]));
  const url = new URL(location);
  const words = url.searchParams.getAll("found");
  show(words);
  if (words[0]) {
    url.searchParams.delete("found");
    history.replaceState(null, "", url);
    // Until the page has loaded, the browser keeps scrolling back to the heading.
    addEventListener("load", () => requestAnimationFrame(() => revealWords(words)));
  }
}
