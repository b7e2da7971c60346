// Added to each page by `docgen serve`. It reloads the page after each check, and shows that check's problems.
(() => {
  const ownSite = document.currentScript.dataset.version;
  let seen = "";
  let request;

  function element(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  // Problems that the pages mark in place wait behind a button.
  function showProblems(text, areMarked) {
    for (const id of ["docgen-overlay", "docgen-problems"]) document.getElementById(id)?.remove();
    if (!text) return;
    const lines = text.trimEnd().split("\n").map((line) => {
      const className = /^\S.*?: (error|warning): /.exec(line)?.[1] ?? "";
      return element("span", { className }, line + "\n");
    });
    const overlay = element(
      "dialog",
      { id: "docgen-overlay", ariaLabel: "The build failed" },
      element("link", { rel: "stylesheet", href: "/_docgen/preview.css" }),
      element("form", { method: "dialog" }, element("strong", {}, "The build failed"), element("button", {}, "Close")),
      element("pre", { tabIndex: 0 }, ...lines),
    );
    const count = lines.filter((line) => line.className === "error").length;
    const button = element("button", { id: "docgen-problems" }, count === 1 ? "1 error" : `${count} errors`);
    button.addEventListener("click", () => overlay.showModal());
    document.body.append(overlay, button);
    if (!areMarked) overlay.showModal();
  }

  // The server answers when its state is no longer the one last seen: "VERSION SITE", perhaps "marked", then any problems.
  async function follow(signal) {
    while (!signal.aborted) {
      try {
        const reply = await fetch(`/_docgen/after/${seen}`, { signal });
        const [, version, site, marked, problems] = /^(\d+) (\d+)( marked)?\n(.*)$/s.exec(await reply.text());
        if (site !== ownSite) return location.reload();
        if (version !== seen) showProblems(problems, marked);
        seen = version;
      } catch {
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  // A browser opens only six connections to a host, so a tab out of sight gives its own up.
  function followWhileVisible() {
    request?.abort();
    if (document.hidden) return;
    request = new AbortController();
    follow(request.signal);
  }

  document.addEventListener("visibilitychange", followWhileVisible);
  addEventListener("pageshow", followWhileVisible);
})();
