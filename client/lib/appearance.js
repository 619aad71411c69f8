// A classic script that runs before the first paint, so that a dark page never flashes light.
// It leaves html[data-theme] at "light" or "dark", and html[data-deck] at "two" or "four".
{
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  /** @type {{theme?: string, deck?: string}} */
  let chosen = {};

  const apply = () => {
    const dark = chosen.theme === "dark" || (chosen.theme !== "light" && darkSystem.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document.documentElement.dataset.deck = chosen.deck === "four" ? "four" : "two";
  };

  try {
    chosen = JSON.parse(localStorage.getItem("begum.settings") ?? "{}") ?? {};
  } catch {
    // Storage is blocked or damaged: follow the system.
  }
  apply();
  darkSystem.addEventListener("change", apply);
  addEventListener("begum:settings", (event) => {
    chosen = /** @type {CustomEvent} */ (event).detail;
    apply();
  });
}
