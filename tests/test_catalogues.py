import ast
import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from gridarcade import i18n
from gridarcade.assets import make_catalogues
from gridarcade.assets.make_catalogues import forms
from gridarcade.assets.make_fonts import ASSETS, CUTS
from gridarcade.i18n import LANGUAGES

every_catalogue = pytest.mark.parametrize("language", make_catalogues.existing_languages())


@pytest.fixture(scope="module")
def marked():
    return list(make_catalogues.marked_texts())


def placeholders(text):
    named = {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}
    return named, sorted(re.findall(r"%(?:\(\w+\))?[sr]", text))


def characters_of(name):
    return set(map(chr, TTFont(ASSETS / "fonts" / name).getBestCmap()))


def test_texts_are_extracted_from_the_code_and_the_built_in_maps(marked):
    assert {"Classic", "usage: ", "First Bite", "Gatehouse"} <= {text.id for text in marked}


def test_no_marked_text_escapes_extraction(marked):
    """Babel overlooks a mark inside the first argument of another."""
    calls = [
        node
        for path in (make_catalogues.ROOT / "arcade").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_")
    ]
    written = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert written - {forms(text.id)[0] for text in marked} == set()


@every_catalogue
def test_every_text_is_translated(language, marked):
    assert [text.id for text in make_catalogues.untranslated(make_catalogues.updated(language, marked))] == []


@every_catalogue
def test_no_translation_is_left_of_a_text_that_is_gone(language, marked):
    kept = {(text.context, text.id) for text in make_catalogues.read(language) if text.id}
    assert kept - {(text.context, text.id) for text in marked} == set()


@every_catalogue
def test_translations_keep_their_placeholders(language):
    wrong = [
        (text.id, translation)
        for text in make_catalogues.read(language)
        for translation in forms(text.string)
        if text.id and translation and placeholders(translation) != placeholders(forms(text.id)[-1])
    ]
    assert wrong == []


@every_catalogue
def test_the_compiled_catalogue_is_up_to_date(language):
    texts = [text for text in make_catalogues.read(language) if text.id]
    expected = make_catalogues.compiled(make_catalogues.updated(language, texts))
    assert make_catalogues.po_path(language).with_suffix(".mo").read_bytes() == expected


@every_catalogue
def test_the_bundled_fonts_have_every_character(language):
    drawn = characters_of("Fredoka-Medium.ttf") | characters_of(f"ArcadeSans{CUTS[language].region}.otf")
    texts = [form for text in make_catalogues.read(language) if text.id for form in forms(text.string)]
    never_drawn = set("\n🥉🥈🥇")  # the medals go only to the clipboard
    assert set("".join([*texts, LANGUAGES[language]])) - drawn - never_drawn == set()


def test_a_translation_survives_an_update_and_reaches_the_user(monkeypatch, tmp_path, marked):
    monkeypatch.setattr(make_catalogues, "LOCALE", tmp_path)
    monkeypatch.setattr(make_catalogues, "marked_texts", lambda: marked)
    monkeypatch.setattr(i18n, "CATALOGUES", tmp_path)
    monkeypatch.setattr(i18n, "_catalogue", i18n._catalogue.__wrapped__)
    path = make_catalogues.po_path("ja")
    path.parent.mkdir(parents=True)
    glossary = "# run 記録\n"
    texts = 'msgid "There is no run {run_id}."\nmsgstr "記録{run_id}はありません。"\n\nmsgid "Gone"\nmsgstr "消"\n'
    path.write_text(f'{glossary}msgid ""\nmsgstr ""\n\n{texts}', "utf-8")
    make_catalogues.main([])
    assert path.read_text("utf-8").startswith(glossary)
    i18n.use_language("ja")
    assert i18n._("There is no run {run_id}.", run_id=7) == "記録7はありません。"
    assert [i18n._("Gone"), i18n._("Classic")] == ["Gone", "Classic"]
    assert i18n.ngettext("and {count:,} more kind of chip", "and {count:,} more kinds of chip", 2).startswith("and 2")
