// The switch between light and dark. Until it is used, the page follows the system.
{
  const root = document.documentElement;
  const button = document.querySelector(".theme-button");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const sources = [...document.querySelectorAll("picture > source[media]")].map((source) => [source, source.media]);

  const show = () => {
    button?.setAttribute("aria-pressed", isDark());
    // A media query knows only the system's scheme, so its condition becomes one that is always or never true.
    const { theme } = root.dataset;
    const settle = (condition, scheme) => (!theme ? condition : scheme === theme ? "(width >= 0)" : "(width < 0)");
    for (const [source, media] of sources) {
      source.media = media.toLowerCase().replace(/\(\s*prefers-color-scheme\s*:\s*(\w+)\s*\)/g, settle);
    }
  };

  button?.addEventListener("click", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    docgen.remember("theme", root.dataset.theme);
    show();
  });
  system.addEventListener("change", show);
  show();
}
