// Added to each page by `docgen serve`. It reloads the page after a good build, and covers it after a failed one.
(() => {
  const ownSite = document.currentScript.dataset.version;
  let seen = "";
  let request;

  function element(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  function showProblems(text) {
    document.getElementById("docgen-overlay")?.remove();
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
    document.body.append(overlay);
    overlay.showModal();
  }

  // The server answers when its state is no longer the one last seen: "VERSION SITE", then any problems.
  async function follow(signal) {
    while (!signal.aborted) {
      try {
        const reply = await fetch(`/_docgen/after/${seen}`, { signal });
        const [, version, site, problems] = /^(\d+) (\d+)\n(.*)$/s.exec(await reply.text());
        if (site !== ownSite) return location.reload();
        if (version !== seen) showProblems(problems);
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
