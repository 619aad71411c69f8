"""The check that the bundle suits our oldest browsers must fail when it does not."""

import re
import subprocess

import httpx
import pytest

from begum.web.translations import CLIENT

TOO_NEW = {
    "font-variant-emoji": "a{font-variant-emoji:text}",
    "mask": "a{mask:none}",
    "user-select": "a{user-select:none}",
    "the unit lh": "a{height:1lh}",
    "@media or": "@media (width:1px) and ((height:1px) or (height:2px)){a{top:0}}",
    "color-mix()": "a{--tint:color-mix(in srgb,red,blue)}",
    "grid-template-rows: subgrid": "a{grid-template-rows:subgrid}",
    ":popover-open": "a:popover-open{top:0}",
    "@starting-style": "@starting-style{a{top:0}}",
}
TOO_NEW_SCRIPTS = {
    "Object.groupBy": "Object.groupBy(a, b)",
    ".toSorted()": "a.toSorted()",
    "document.startViewTransition": "document.startViewTransition(a)",
    "requestIdleCallback": "requestIdleCallback(a)",
}


def check(folder, styles, script):
    (folder / "page.css").write_text(styles)
    (folder / "page.js").write_text(script)
    command = ["node", CLIENT / "check-support.js", folder]
    return subprocess.run(command, capture_output=True, text=True)


def test_each_feature_that_is_too_new_is_named(tmp_path):
    done = check(tmp_path, "".join(TOO_NEW.values()), ";".join(TOO_NEW_SCRIPTS.values()))
    assert done.returncode == 1
    assert set(re.findall(r": (.*) is not in", done.stderr)) >= {*TOO_NEW, *TOO_NEW_SCRIPTS}


def test_a_prefix_or_a_fallback_is_enough(tmp_path):
    styles = """
        a{-webkit-user-select:none;user-select:none;height:1em;height:1lh}
        @supports (height:1lh){a{height:1lh}}
    """
    done = check(tmp_path, styles, "a.at(-1)")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("code", ["en", "hi"])
def test_no_suit_in_a_page_can_be_drawn_as_an_emoji(server, code):
    for path in ("/rules", "/records", "/new"):
        page = httpx.get(f"{server.url}{path}?lang={code}").text
        assert "♠" in page
        assert re.findall(".{0,20}[♣♦♥♠](?!\N{VARIATION SELECTOR-15})", page) == []
