"""Whether everything on the table can be seen."""

from tests.browser.checks import SIZES, resize, scrolls_sideways, small_targets

_FAULTS = """async () => {
    // Observers are called in order of age, so the table has laid itself out before this one is.
    await new Promise((done) => new ResizeObserver(done).observe(document.body));
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.offsetWidth);
    const name = (element) => element.dataset.card ?? (element.id || element.textContent);

    // The corners of the rank and the suit mark, on a face of 200 by 280.
    const INDEX = [[12, 14], [44, 14], [12, 104], [44, 104]];
    for (const card of all(".card, .played")) {
        const toScreen = card.querySelector("svg").getScreenCTM();
        const isShown = ([x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(toScreen);
            return card.contains(document.elementFromPoint(point.x, point.y));
        };
        if (!INDEX.every(isShown)) faults.push(`the index of ${name(card)} is covered`);
    }

    const messages = document.querySelector("#messages");
    if (messages.scrollHeight > messages.clientHeight + 1) faults.push("the messages do not fit");
    for (const tag of all(".cost-tag")) {
        const { top, right, bottom } = tag.getBoundingClientRect();
        if (!tag.parentElement.contains(document.elementFromPoint(right - 2, (top + bottom) / 2))) {
            faults.push(`the cost of ${name(tag.parentElement)} is covered`);
        }
    }

    const parts = all(`.played, .portrait, .name, .score, #last-trick, #pass, .tool, .parcel,
        #prompt, #advice, #notice p, #notices .panel, .toast, .bubble, .table-marks span,
        ${all(".banner").length ? ".banner" : "#hearts"}`);
    const cards = all(".card");
    for (const part of [...parts, ...cards, ...all(".result")]) {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
            faults.push(`${name(part)} is off the screen`);
        }
    }
    // A tilted card's box is a little larger than the card.
    const SLACK = 0.12;
    parts.forEach((one, at) => {
        for (const other of [...parts.slice(at + 1), ...cards]) {
            const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            const slack = Math.min(SLACK * Math.min(a.width, b.width), 10);
            if (across > slack && down > slack) faults.push(`${name(one)} overlaps ${name(other)}`);
        }
    });
    return faults;
}"""


def layout_faults(page, sizes=SIZES):
    faults, before = [], page.viewport_size
    page.mouse.move(0, 0)
    for size in sizes:
        resize(page, size)
        faults += [f"{size}: {fault}" for fault in page.evaluate(_FAULTS) + small_targets(page)]
        if scrolls_sideways(page):
            faults.append(f"{size}: scrolls sideways")
    page.set_viewport_size(before)
    return faults
