"""What every screen must get right, whatever it shows."""

from functools import cache
from pathlib import Path

import pytest

PHONE = (360, 640)
PHONE_SIDEWAYS = (740, 360)
TABLET = (820, 1180)
DESKTOP = (1440, 900)
# What a browser's own bars leave of a small phone.
UNDER_BARS = ((360, 560), (640, 290))
SIZES = (*UNDER_BARS, PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP)

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_AUDIT = """async () => {
    const root = document.documentElement, before = root.dataset.theme, found = [];
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // A theme changes only colours, so the second needs only the rules about colour.
    const audits = { light: tags, dark: ["cat.color"] };
    for (const [theme, values] of Object.entries(audits)) {
        root.dataset.theme = theme;
        const options = { runOnly: { type: "tag", values }, resultTypes: ["violations"] };
        options.rules = { "color-contrast-enhanced": { enabled: false } };
        for (const { id, nodes } of (await axe.run(options)).violations) {
            for (const { target, failureSummary } of nodes) {
                found.push(`${theme}: ${id} at ${target}: ${failureSummary}`);
            }
        }
    }
    root.dataset.theme = before;
    return found;
}"""

# A link in a sentence is as high as its line, and cards overlap, so neither is measured.
_SMALL_TARGETS = """() => {
    const isBig = (element) => {
        const { width, height } = element.getBoundingClientRect();
        return Math.min(width, height) > 43.5;
    };
    const isInSentence = (element) =>
        getComputedStyle(element).display === "inline" &&
        element.parentElement.textContent.trim() !== element.textContent.trim();
    const root = document.querySelector("dialog[open]") ?? document;
    return [...root.querySelectorAll("a[href], button:not(.card), input, select, summary")]
        .filter((element) => element.checkVisibility() && !isInSentence(element))
        .filter((element) => ![element, ...(element.labels ?? [])].some(isBig))
        .map((element) => `${element.outerHTML.slice(0, 90)} is under 44 pixels`);
}"""


@cache
def _axe_source():
    if not _AXE.exists():
        pytest.fail("axe-core is not installed: run `npm ci`.")
    return _AXE.read_text(encoding="utf-8")


def axe_violations(page):
    """Breaches of WCAG 2.2 AA on the page as it stands, in the light theme and the dark."""
    if not page.evaluate("'axe' in window"):
        # As a script and not through `eval`, it is compiled once for all the pages of a process.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Runtime.evaluate", {"expression": f"{_axe_source()};0"})
        devtools.detach()
    return page.evaluate(_AUDIT)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def small_targets(page):
    return page.evaluate(_SMALL_TARGETS)


def screen_faults(page):
    """Breaches of WCAG, and each size at which the page scrolls sideways."""
    faults = axe_violations(page)
    before = page.viewport_size
    # 320 wide is WCAG's measure for zoom.
    for size in (*SIZES, (320, 640)):
        resize(page, size)
        if scrolls_sideways(page):
            faults.append(f"scrolls sideways at {size}")
    page.set_viewport_size(before)
    return faults
