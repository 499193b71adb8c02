"""The catalogues are complete and sound, and their compiled copies are never missing or stale."""

import argparse
import ast
import inspect
import os
import sys

import pytest
from babel.messages.catalog import Catalog

from president_gui.text import language
from president_gui.text.formats import Grouped, figure
from president_gui.ui.core.languages import own_name
from tools import catalogue, translations

CODES = language.codes()[1:]


@pytest.fixture(scope="module")
def templates():
    return catalogue.extract()


def test_the_game_has_its_five_languages_under_their_own_names():
    names = {code: own_name(code) for code in language.codes()}
    assert names.items() >= {
        ("en", "English"),
        ("de", "Deutsch"),
        ("es", "Español"),
        ("fr", "Français"),
        ("ja", "日本語"),
    }


@pytest.mark.parametrize("code", CODES)
def test_each_catalogue_is_complete_and_sound(templates, code):
    entries = translations.read(code)
    assert translations.missing(templates, entries) == []
    assert translations.stale(templates, entries) == []
    assert translations.faults(templates, entries) == []


def test_the_words_listed_for_argparse_are_its_own():
    source = ast.parse(inspect.getsource(argparse))
    texts = {node.value for node in ast.walk(source) if isinstance(node, ast.Constant)}
    assert set(catalogue.ARGPARSE_WORDS) <= texts


GERMAN = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "Pass"
msgstr "Passen"

#, fuzzy
msgid "Unsure"
msgstr "Unsicher"

msgid "Blank"
msgstr ""
"""


@pytest.fixture
def german(tmp_path, monkeypatch):
    """A checkout's only catalogue, not yet compiled."""
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    language.source_path("de").write_text(GERMAN)
    return language.source_path("de")


def at_next_launch(english):
    return language.load.__wrapped__("de").gettext(english)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_only_finished_translations_are_shown(german, encoding, newline):
    german.write_text(GERMAN, encoding, newline=newline)
    assert list(map(at_next_launch, ["Pass", "Unsure", "Blank"])) == ["Passen", "Unsure", "Blank"]


def test_an_edit_is_seen_whatever_the_files_time(german):
    assert at_next_launch("Pass") == "Passen"
    german.write_text(GERMAN.replace("Passen", "Weiter"))
    os.utime(german, (0, 0))
    assert at_next_launch("Pass") == "Weiter"


@pytest.mark.parametrize("prepare", [language.compile_all, lambda: at_next_launch("Pass")])
def test_once_compiled_it_needs_no_compiler(german, monkeypatch, prepare):
    prepare()
    monkeypatch.setitem(sys.modules, "babel.messages.pofile", None)
    assert at_next_launch("Pass") == "Passen"


def test_where_the_copy_cannot_be_saved_the_game_is_still_translated_but_a_build_fails(german):
    german.with_suffix("").touch()  # in the way of its folder
    assert at_next_launch("Pass") == "Passen"
    with pytest.raises(OSError):
        language.compile_all()


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{cards.object} {name}", "{name} {cards.dative:capital}", None),
        ("{count:,} {name!r}", "{name!r} {count}", None),
        (("One card", "{count} cards of {name}"), ("Eine", "{count} {name}"), None),
        ("{name} won", "gewonnen", "lacks {name}"),
        ("{name} won", "{name} {nom}", "unknown field"),
        ("{name} won", "{name} {}", "unknown field"),
        ("{cards.object}", "{cards.genitive}", "unknown field"),
        ("{name} won", "{name.dative}", "gives a case"),
        ("{name} won", "{name:capital}", "format"),
        ("{cards.object}", "{cards.object:d}", "format"),
        ("{name} won", "{name", "brace"),
        ("%(prog)s: %(message)s", "%(message)s (%(prog)s)", None),
        ("not allowed with %s", "nicht mit %d", "begin with %"),
        (("Card", "Cards"), ("Karten",), "plural forms"),
    ],
)
def test_the_check_finds_each_fault(english, translation, fault):
    templates, german = Catalog(), Catalog("de")
    templates.add(english)
    german.add(english, translation)
    found = translations.faults(templates, german)
    assert [fault in each for each in found] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1,234.5 12.3% 12,000"),
        ("de", "1.234,5 12,3 % 12.000"),
        ("fr", "1 234,5 12,3 % 12 000"),
    ],
)
def test_numbers_take_the_languages_marks(code, expected):
    language.choose(code)
    written = f"{figure(1234.5, ',.1f')} {figure(0.123, '.1%')} {Grouped(12000):,}"
    assert written.split() == expected.split()
