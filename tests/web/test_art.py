import gzip
import re
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from begum.web.translations import CLIENT

STATIC = files("begum.web") / "static"
DECK = ElementTree.fromstring((STATIC / "art/deck.svg").read_bytes())
IDS = [part.get("id") for part in DECK.iter() if part.get("id")]


def links(element):
    return [part.get("href")[1:] for part in element.iter() if part.get("href")]


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_every_card_shows_its_own_rank_and_suit():
    for rank in "23456789TJQKA":
        for suit in "CDHS":
            assert links(DECK.find(f".//*[@id='{rank}{suit}']"))[-2:] == [
                f"index-{rank}",
                f"index-{suit}",
            ]


def test_a_number_card_has_as_many_pips_as_its_rank():
    for count, rank in enumerate("23456789T", start=2):
        for suit in "CDHS":
            assert links(DECK.find(f".//*[@id='{rank}{suit}']")).count(suit) == count


def test_every_shared_part_is_drawn_exactly_once():
    assert len(IDS) == len(set(IDS))
    assert set(links(DECK)) <= set(IDS)


def test_the_deck_needs_no_styles_fonts_or_paint_servers():
    source = (STATIC / "art/deck.svg").read_text(encoding="utf-8")
    assert not re.search(r"<style|style=|<text|url\(", source)


def test_every_ink_has_aa_contrast_on_the_paper():
    paper = luminance(DECK.find(".//*[@id='paper']").get("fill"))
    styles = (CLIENT / "lib/card.css").read_text(encoding="utf-8")
    inks = re.findall(r"--(?:clubs|diamonds|hearts|spades): (#[0-9a-f]{6})", styles)
    assert len(set(inks)) == 4
    for ink in inks:
        assert (paper + 0.05) / (luminance(ink) + 0.05) >= 4.5, ink


@pytest.mark.parametrize(
    ("name", "limit"),
    [("deck.svg", 25_000), ("logo.svg", 3_000), ("jali.svg", 1_000), ("preview.png", 100_000)],
)
def test_a_picture_stays_within_its_download_budget(name, limit):
    assert len(gzip.compress((STATIC / "art" / name).read_bytes())) <= limit
