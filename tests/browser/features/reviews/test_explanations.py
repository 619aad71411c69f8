import re

from begum.coach.wording import CONTRASTS, FACTS, in_english
from tests.browser.replays import in_module

PLAY = {"best": ["5H"], "chosen": ["TH"]}
PASS = {"best": ["2C", "KH", "QS"], "chosen": ["2C", "3D", "4D"]}
NAMED = {"card": "AS", "suit": "C", "seat": 1}
SHARES = [(0.1, 0.65), (0.12, 0.2), (0.03, 0.9)]
# Chips are read back as the terminal writes cards.
SCRIPT = """(reasons, all) => all.map((advice) => {
    const table = { seats: [{ kind: "bot" }, { kind: "person", name: "Seat 1" }] };
    const shown = document.createElement("p");
    shown.append(...reasons.explanationNodes(advice, table));
    for (const chip of shown.querySelectorAll(".chip")) {
        chip.append({ C: "♣", D: "♦", H: "♥", S: "♠" }[chip.dataset.suit]);
    }
    return [shown.textContent, reasons.explanation(advice, table)];
})"""


def every_advice():
    for cards, n, (best, other) in zip((PLAY, PASS, PLAY), (1, 7, 2), SHARES, strict=True):
        for code in (code for code in FACTS if "/" not in code):
            yield cards | {"reason": NAMED | {"code": code, "points": n}}
        for key in CONTRASTS:
            what, _, side = key.partition("/")
            contrast = NAMED | {"what": what, "best": best, "other": other, "side": bool(side)}
            contrast["count" if what == "takes_hearts" else "points"] = n
            yield cards | {"reason": {"code": what}, "contrast": [contrast], "moon": 0.65}
    yield {"cards": ["5H"], "other": None, "reason": {"code": "level"}}


def test_the_pages_word_every_explanation_as_the_terminal_does(visit, language):
    advice = list(every_advice())
    page = visit("/records", language.code)
    worded = in_module(page, "features/reviews/reasons.js", SCRIPT, advice)
    for each, (shown, spoken) in zip(advice, worded, strict=True):
        english = in_english(each).replace("seat 1", "Seat 1")
        assert ("A♠" in english) == (language.t("ace of spades") in spoken)
        if language.code == "en":
            assert shown == english
        else:
            assert not re.search("[a-z{]", (shown + spoken).replace("Seat 1", ""))
            assert set(re.findall(r"\w+[♣♦♥♠]", shown)) == set(re.findall(r"\w+[♣♦♥♠]", english))
