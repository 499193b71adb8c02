"""The catalogues are complete and sound, and are read as gettext's own tools read them."""

import io
from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from president_gui.text import catalogues, language, locales
from president_gui.text.catalogues import Catalogue, load, parse
from president_gui.text.figures import Grouped, figure
from president_gui.text.report import signed
from tools import catalogue, translations

CODES = catalogues.codes()[1:]
HEADER = {(None, ""): ("Plural-Forms: nplurals=2; plural=(n != 1);\n",)}


@pytest.fixture(scope="module")
def templates():
    return catalogue.extract()


def test_the_game_has_its_five_languages_under_their_own_names():
    names = {code: locales.own_name(code) for code in catalogues.codes()}
    assert names.items() >= {
        ("en", "English"),
        ("de", "Deutsch"),
        ("es", "Español"),
        ("fr", "Français"),
        ("ja", "日本語"),
    }


@pytest.mark.parametrize("code", CODES)
def test_each_catalogue_is_complete_and_has_nothing_stale(templates, code):
    assert translations.missing(templates, load(code)) == []
    assert translations.stale(templates, load(code)) == []


@pytest.mark.parametrize("code", CODES)
def test_each_translation_suits_its_template(templates, code):
    assert translations.faults(templates, load(code)) == []


@pytest.mark.parametrize("code", CODES)
def test_each_catalogue_reads_as_it_would_compiled(code):
    source, compiled = read_po(io.BytesIO(translations.path_of(code).read_bytes())), io.BytesIO()
    write_mo(compiled, source)
    theirs, ours = GNUTranslations(io.BytesIO(compiled.getvalue())), load(code)
    for entry in list(source)[1:]:
        if entry.pluralizable and all(entry.string):
            assert all(ours.ngettext(*entry.id, n) == theirs.ngettext(*entry.id, n) for n in range(3))
        elif entry.context:
            assert ours.pgettext(entry.context, entry.id) == theirs.pgettext(entry.context, entry.id)
        elif not entry.pluralizable:
            assert ours.gettext(entry.id) == theirs.gettext(entry.id)


def test_a_file_from_a_translators_editor_is_read():
    text = r"""
# A "comment".
#: a.py:1
msgctxt "sense"
msgid ""
"Two "
"lines"
msgstr "Zwei\n"
"\"Zeilen\" \\n"
#, fuzzy
#| msgid "Before"
msgid "Unsure"
msgstr "Unsicher"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

msgid "One"
msgid_plural "Many"
msgstr[0] "Eins"
msgstr[1] "Viele"

msgid "Blank"
msgstr ""
"""
    expected = {("sense", "Two lines"): ('Zwei\n"Zeilen" \\n',), (None, "One"): ("Eins", "Viele")}
    assert parse(text) == parse(text.replace("\n", "\r\n")) == expected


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
        (("Card", "Cards"), ("Karten",), "plural forms"),
    ],
)
def test_the_check_finds_each_fault(english, translation, fault):
    templates = Catalog()
    key = translations.key_of(templates.add(english))
    found = translations.faults(
        templates, Catalogue("de", HEADER | {key: translations.forms_of(translation)})
    )
    assert [fault in each for each in found] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1,234.5 +0.5 12.3% 12,000"),
        ("de", "1.234,5 +0,5 12,3 % 12.000"),
        ("fr", "1 234,5 +0,5 12,3 % 12 000"),
    ],
)
def test_numbers_take_the_languages_marks(code, expected):
    language.choose(code)
    written = f"{figure(1234.5, ',.1f')} {signed(0.5)} {figure(0.123, '.1%')} {Grouped(12000):,}"
    assert written.split() == expected.split()
