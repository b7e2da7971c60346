// Groups of tabs. A label that is chosen in one group is chosen in all, and on the next page.
{
  // Scrolls only sideways, and leaves room for the arrows.
  const scrollToSelected = (list) => {
    const button = list.querySelector("[aria-selected=true]");
    if (!button) return;
    const [outer, inner] = [list, button].map((element) => element.getBoundingClientRect());
    list.scrollLeft += Math.min(inner.left - outer.left - 40, 0) || Math.max(inner.right - outer.right + 40, 0);
  };

  // An arrow shows at each end that has more tabs, and a tap on it scrolls there.
  const tabList = (buttons) => {
    const list = docgen.element("div", { role: "tablist" }, ...buttons);
    const showArrows = () => {
      const scrolled = Math.abs(list.scrollLeft);
      list.classList.toggle("more-before", scrolled > 1);
      list.classList.toggle("more-after", scrolled + list.clientWidth < list.scrollWidth - 1);
    };
    list.addEventListener("scroll", showArrows, { passive: true });
    list.addEventListener("click", ({ target, offsetX }) => {
      const direction = offsetX < list.clientWidth / 2 ? -1 : 1;
      if (target === list) list.scrollBy({ left: direction * list.clientWidth * 0.6, behavior: "smooth" });
    });
    // A group in a hidden panel has no size until that is shown.
    new ResizeObserver(() => {
      scrollToSelected(list);
      showArrows();
    }).observe(list);
    return list;
  };

  const groups = [...document.querySelectorAll(".tab-group")].map((group, groupNumber) => {
    const tabs = [...group.querySelectorAll(":scope > .tab-panel")].map((panel, number) => {
      const label = panel.querySelector(".tab-label").textContent;
      panel.id = `docgen:panel:${groupNumber}:${number}`;
      panel.setAttribute("role", "tabpanel");
      panel.setAttribute("aria-label", label);
      const button = docgen.element("button", { type: "button", role: "tab", "aria-controls": panel.id }, label);
      return { label, panel, button };
    });
    group.prepend(tabList(tabs.map(({ button }) => button)));
    return tabs;
  }).filter((tabs) => tabs.length);

  const select = (tabs, chosen) => {
    for (const tab of tabs) {
      tab.button.setAttribute("aria-selected", tab === chosen);
      tab.button.tabIndex = tab === chosen ? 0 : -1;
      tab.panel.classList.toggle("selected", tab === chosen);
    }
  };

  const switchTo = (tabs, chosen) => {
    select(tabs, chosen);
    scrollToSelected(chosen.button.parentElement);
  };

  // Labels, the latest choice first, so that "Android" and "npm" can both be kept.
  const choices = () => [docgen.recall("tabs") ?? []].flat();

  const choose = (chosen) => {
    const { label, button } = chosen;
    const top = button.getBoundingClientRect().top;
    for (const tabs of groups) {
      // The panels around the chosen tab stay open, and a group may have one label twice.
      const tab = tabs.find((tab) => tab === chosen || tab.panel.contains(button)) ?? tabs.find((tab) => tab.label === label);
      if (tab) switchTo(tabs, tab);
    }
    // Groups above may have changed their height.
    scrollBy(0, button.getBoundingClientRect().top - top);
    button.focus();
    docgen.remember("tabs", [label, ...choices().filter((other) => other !== label)].slice(0, 20));
  };

  for (const tabs of groups) {
    const remembered = choices().map((choice) => tabs.find(({ label }) => label === choice));
    select(tabs, remembered.find(Boolean) ?? tabs[0]);
    tabs.forEach((tab, number) => {
      tab.panel.addEventListener("docgen:reveal", () => switchTo(tabs, tab));
      tab.button.addEventListener("click", () => choose(tab));
      tab.button.addEventListener("keydown", (event) => {
        const step = tab.button.matches(":dir(rtl)") ? -1 : 1;
        const next = { ArrowLeft: number - step, ArrowRight: number + step, Home: 0, End: -1 }[event.key];
        if (next === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        choose(tabs.at(next % tabs.length));
      });
    });
  }
}
