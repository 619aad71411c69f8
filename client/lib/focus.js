/** Keeps the keyboard's focus on something: on arrival, and when what had it goes away. */

/** @type {Element[]} What last had the focus, and then what lay around it. */
let trail = [];

/** @param {() => void} [focusHome] Focuses the page's main control, if it has one just now. */
export function keepFocus(focusHome) {
  const check = () => {
    if (!hasFocus() && isLastGone()) {
      focusHome?.();
      if (!hasFocus()) [...trail, ...startingPoints()].some(focusQuietly);
    }
    noteFocus();
  };
  addEventListener("focusin", noteFocus);
  // An element that a style hides changes nothing that can be observed.
  addEventListener("focusout", ({ relatedTarget }) => relatedTarget || setTimeout(check));
  // Not at once: a closing dialog may be about to give the focus back by itself.
  new MutationObserver(() => hasFocus() || setTimeout(check)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "inert", "disabled", "open"],
  });
  check();
}

/**
 * Focuses a control, or else a heading or a group without drawing a ring around it.
 * @param {Element} element
 * @returns {boolean} Whether it took the focus.
 */
export function focusQuietly(element) {
  if (!(element instanceof HTMLElement) || !isUsable(element)) return false;
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.style.outline = "none";
  }
  element.focus({ preventScroll: true });
  return hasFocus();
}

function hasFocus() {
  const active = document.activeElement;
  return active !== null && active !== document.body && isUsable(active);
}

/** @param {Element} element */
function isUsable(element) {
  return element.isConnected && !element.closest("[hidden], [inert], :disabled");
}

/** If it is still there, the focus was taken from it by a click on plain text, and stays away. */
function isLastGone() {
  const [last] = trail;
  return !last || !isUsable(last) || last.getClientRects().length === 0;
}

function noteFocus() {
  const active = document.activeElement;
  if (!active || active === trail[0] || !hasFocus()) return;
  const around = [];
  for (let at = active; at.parentElement && at !== document.body; at = at.parentElement) {
    around.push(at);
  }
  // What opened a dialog may be drawn afresh before it closes.
  const outside = active.closest("dialog") ? trail.filter((at) => !at.closest("dialog")) : [];
  trail = [...around, ...outside];
}

function startingPoints() {
  const linked = document.getElementById(location.hash.slice(1));
  const all = ["dialog[open]", "[autofocus]", "h1", "main"].flatMap((selector) => [
    ...document.querySelectorAll(selector),
  ]);
  return linked ? [linked, ...all] : all;
}
