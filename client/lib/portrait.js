/** Portraits, which are the files of art/portraits. portrait.css lays one over an initial. */

/** In the order of the bots' names, which go with their seats. */
const BOTS = ["noor", "birbal", "meera", "tansen", "zeenat"];

/**
 * @param {{seats: {kind: string, portrait?: string | null}[]}} view
 * @param {number} seat
 */
export function portraitOf({ seats }, seat) {
  const { kind, portrait = null } = seats[seat];
  return kind === "bot" ? BOTS[seat] : portrait;
}

/**
 * The initial stays beneath, and is what shows until the file has come.
 * @param {HTMLElement} roundel
 * @param {string | null} portrait
 */
export function withPortrait(roundel, portrait) {
  if (portrait) {
    const deck = new URL(document.documentElement.dataset.deck_url ?? "", location.href);
    roundel.dataset.portrait = portrait;
    roundel.style.setProperty("--portrait", `url("${new URL(`portraits/${portrait}.svg`, deck)}")`);
  } else delete roundel.dataset.portrait;
  return roundel;
}
