import re

import pytest
from babel.messages import Catalog

from begum.web import translations
from begum.web.languages import languages, po_files, read_catalog
from begum.web.translations import faults, marked_texts


@pytest.mark.parametrize("path", po_files(), ids=lambda path: path.parents[1].name)
def test_every_translation_has_its_placeholders_and_the_hindi_is_whole(path):
    may_lack = () if path.parents[1].name == "hi" else ("not translated",)
    found = faults(read_catalog(path), marked_texts())
    assert [fault for fault in found if not fault.startswith(may_lack)] == []


def test_the_hindi_has_one_word_for_each_thing_and_no_english():
    hindi = "\n".join(form for forms in languages()["hi"].messages.values() for form in forms)
    assert re.findall("सीट|पन्न[ाे]|चाँद आप|दाँव वापस|असली खेल|सही बँटे|अपने-आप|अंक तालिका", hindi) == []
    latin = set(re.findall(r"[A-Za-z]{3,}", re.sub(r"\{\w+\}", "", hindi)))
    assert latin <= {"CSV", "JavaScript", "JSON", "SHA", "Shift", "deal", "passed", "plays"}


def test_no_page_or_script_names_a_language():
    files = [*translations.CLIENT.rglob("*.[jc]s*"), *translations.PACKAGE.rglob("*.html")]
    named = re.compile(r'[\u0900-\u097f]|lang\(|["\']hi["\']')
    assert [path.name for path in files if named.search(path.read_text("utf-8"))] == []


def test_scripts_give_t_only_literals_since_no_other_text_can_be_found():
    unfindable = re.compile(r"""(?<!function )\btn?\(\s*[^\s"']""")
    scripts = list(translations.CLIENT.rglob("*.js"))
    assert scripts
    assert [path.name for path in scripts if unfindable.search(path.read_text("utf-8"))] == []


def test_texts_are_found_in_scripts_templates_and_python_even_inside_one_another(tmp_path):
    (tmp_path / "a.js").write_text('t("Hello {name}", {name: t(\'a "guest"\')}); split(",")')
    (tmp_path / "b.html").write_text('<p title="{{ t("Rules") }}">')
    (tmp_path / "c.py").write_text('language.tn(\n"{n} point",\n"{n} points", n)')
    found = {message.id for message in marked_texts([tmp_path]) if message.id}
    assert found == {"Hello {name}", 'a "guest"', "Rules", ("{n} point", "{n} points")}


@pytest.mark.parametrize(
    ("english", "hindi", "fault"),
    [
        ("Play", "", "not translated"),
        (("{n} point", "{n} points"), ("{n} अंक", ""), "not translated"),
        (("{n} point", "{n} points"), ("{n} अंक",), "not translated"),
        ("Hello {name}", "नमस्ते", "placeholders differ"),
        ("Hello {name}", "नमस्ते {नाम}", "placeholders differ"),
        ("Hello", "नमस्ते {name}", "placeholders differ"),
    ],
)
def test_a_missing_or_mismatched_translation_is_a_fault(english, hindi, fault):
    texts, catalog = Catalog(), Catalog("hi")
    texts.add(english)
    catalog.add(english, hindi)
    assert [found.partition(":")[0] for found in faults(catalog, texts)] == [fault]


def test_a_text_that_a_script_has_begun_to_use_must_be_listed_for_it():
    texts, catalog = Catalog(), Catalog("hi")
    texts.add("Rules", locations=[("rules.html", 0), ("menu.js", 0)])
    catalog.add("Rules", "नियम", locations=[("rules.html", 0)])
    assert len(list(faults(catalog, texts))) == 1
    assert list(faults(translations.updated(catalog, texts), texts)) == []


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["plain", "bom", "crlf", "utf-16"],
)
def test_a_new_language_is_one_po_file_however_it_was_saved(tmp_path, as_saved):
    translations.start("pl", tmp_path)
    [path] = po_files(tmp_path)
    catalog = read_catalog(path)
    catalog.add(("{n} point", "{n} points"), ("{n} punkt", "{n} punkty", "{n} punktów"))
    translations.write(path, catalog)
    path.write_bytes(as_saved(path.read_text("utf-8")))

    polish = languages(tmp_path)["pl"]

    assert (polish.name, polish.script, languages()["hi"].script) == ("Polski", "Latn", "Deva")
    counted = [polish.tn("{n} point", "{n} points", n) for n in (1, 3, 13)]
    assert counted == ["1 punkt", "3 punkty", "13 punktów"]
    assert polish.t("Not yet translated") == "Not yet translated"
