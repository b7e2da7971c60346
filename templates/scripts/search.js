// The search dialog. The engine and its index are loaded on first use, as scripts, which works from disk too.
if (document.querySelector(".search-dialog")) {
  const dialog = document.querySelector(".search-dialog");
  const [input, list, status] = ["input", "[role=listbox]", "[role=status]"].map((part) => dialog.querySelector(part));
  let engine;
  let selected = 0;
  let pending;

  const say = (key, value) => status.dataset[key]?.replace(/\{\w+\}/, () => value) ?? "";

  const loadEngine = () =>
    (engine ??= new Promise((resolve, reject) => {
      const script = docgen.element("script", { src: `${docgen.root}assets/search-engine.js` });
      script.onload = resolve;
      script.onerror = () => {
        engine = null;
        reject(new Error("the search engine did not load"));
      };
      document.head.append(script);
    }));

  const marked = (tag, text, marks) => {
    const element = docgen.element(tag, {});
    let position = 0;
    for (const [start, end] of marks) {
      element.append(text.slice(position, start), docgen.element("mark", {}, text.slice(start, end)));
      position = end;
    }
    element.append(text.slice(position));
    return element;
  };

  const option = (result, number) => {
    const names = result.heading
      ? [marked("small", result.page, result.pageMarks), marked("strong", result.heading, result.headingMarks)]
      : [marked("strong", result.page, result.pageMarks)];
    // The page opens the tab that has these words. A URL carries them even where storage cannot, as from disk.
    const url = new URL(result.url);
    url.search = new URLSearchParams(result.found.map((word) => ["found", word]));
    const attributes = { href: url, id: `docgen:result:${number}`, role: "option", tabindex: -1 };
    const link = docgen.element("a", attributes, ...names, marked("span", result.excerpt, result.marks));
    link.addEventListener("mousemove", () => select(number));
    link.addEventListener("click", (event) => {
      if (url.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      dialog.close();
      docgen.visit(url.hash, result.found);
    });
    return link;
  };

  const select = (number) => {
    selected = number;
    [...list.children].forEach((link, other) => link.setAttribute("aria-selected", other === number));
    if (list.children[number]) input.setAttribute("aria-activedescendant", list.children[number].id);
    else input.removeAttribute("aria-activedescendant");
  };

  const show = (results, message) => {
    list.replaceChildren(...results.map(option));
    list.hidden = !results.length;
    list.scrollTop = 0;
    input.setAttribute("aria-expanded", !list.hidden);
    status.textContent = message;
    select(0);
  };

  const search = async () => {
    const query = input.value;
    if (!query.trim()) return show([], "");
    try {
      await loadEngine();
      const results = await docgenSearch(docgen.root, query);
      const count = say(results.length === 1 ? "one" : "other", results.length);
      const message = results.every(({ missing }) => missing) ? say("partial", count) : count;
      if (query === input.value) show(results, results.length ? message : say("none", query.trim()));
    } catch {
      if (query === input.value) show([], say("failed"));
    }
  };

  const open = () => {
    if (!dialog.open) dialog.showModal();
    input.select();
  };

  input.addEventListener("input", () => (pending = search()));
  input.addEventListener("keydown", async (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step || event.key === "Enter") event.preventDefault();
    if (event.key === "Enter") {
      await pending;
      list.children[selected]?.click();
    } else if (step && !list.hidden) {
      select((selected + step + list.children.length) % list.children.length);
      list.children[selected].scrollIntoView({ block: "nearest" });
    }
  });
  dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("a")) && dialog.close());
  document.querySelector(".search-button")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const isTyping = event.target.isContentEditable || event.target.matches?.("input, textarea, select");
    const isCommand = event.ctrlKey || event.metaKey;
    if (isCommand ? event.key !== "k" : event.key !== "/" || isTyping) return;
    event.preventDefault();
    open();
  });
}
