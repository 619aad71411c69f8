// A classic script that runs before the first paint, so that a dark page never flashes light.
// It leaves html[data-theme] at "light" or "dark", and html[data-deck] at "two" or "four".
// html[data-cloth] and html[data-back] name a cloth and a card back. Any other is the default.
{
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  /** @type {{theme?: string, deck?: string, cloth?: string, back?: string}} */
  let chosen = {};

  const apply = () => {
    const dark = chosen.theme === "dark" || (chosen.theme !== "light" && darkSystem.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    document.documentElement.dataset.deck = chosen.deck === "four" ? "four" : "two";
    document.documentElement.dataset.cloth = chosen.cloth ?? "";
    document.documentElement.dataset.back = chosen.back ?? "";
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
