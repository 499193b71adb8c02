import re
from importlib import import_module

import pytest

from president_gui.engine.notation import parse_action
from president_gui.text import cards, language, say, say_as, say_count
from president_gui.text.messages import CASES, Phrase
from tools import catalogue


def is_english(text):
    return any(char.isascii() and char.isalpha() for char in text)


def test_every_letter_is_accented_and_the_words_grow_but_fields_stay():
    words = "The quick brown fox jumps over the lazy dog. "
    for text in (words, words.upper()):
        made = catalogue.pseudo(text + "{cards.object:capital}{share:.0%}{name!r}")
        grown, brace, fields = made.partition("{")
        assert brace + fields == "{cards.object:capital}{share:.0%}{name!r}"
        assert not is_english(grown) and len(grown) == round(len(words) * 1.4)
    assert catalogue.pseudo("{{{a}}}, {b}") == "{{{a}}}, {b}"


def test_each_kind_of_call_is_extracted_wherever_it_stands(tmp_path, monkeypatch):
    (tmp_path / "words.py").write_text(
        'say("A {b}", b=str(text.say_as("sense", "B")))\n'
        "f'{later(\"C\")}'\n"
        'say_count("D", "Ds", 2)\n'
        "say(unknown)\n"
    )
    monkeypatch.setattr(catalogue, "PACKAGE", tmp_path)
    monkeypatch.setattr(catalogue, "ARGPARSE_WORDS", ())
    found = {(entry.context, entry.id) for entry in catalogue.extract() if entry.id}
    assert found == {(None, "A {b}"), ("sense", "B"), (None, "C"), (None, ("D", "Ds"))}


@pytest.mark.usefixtures("pseudo_language")
def test_what_was_extracted_is_translated_and_nothing_else():
    assert say("Player {number}", number="Ann") == catalogue.pseudo("Player {number}").format(number="Ann")
    assert not is_english(say_as("title", "President"))
    assert not is_english(cards.play_name(parse_action("JC JD").play).dative)
    assert say("This is nowhere in the game.") == "This is nowhere in the game."
    one, many = next(entry.id for entry in catalogue.extract() if entry.pluralizable)
    forms = [language.current().ngettext(one, many, count) for count in (1, 2)]
    assert forms == [catalogue.pseudo(one), catalogue.pseudo(many)]
    assert say_count("Unknown", "Unknowns", 2) == "Unknowns"


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value.english
    elif isinstance(value, tuple | list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from phrases_in(item)


def test_every_table_of_phrases_is_in_the_catalogue_in_every_case():
    known = {(entry.context, entry.id) for entry in catalogue.extract()}
    modules = [
        import_module(".".join(path.relative_to(catalogue.PACKAGE.parent).with_suffix("").parts))
        for path in catalogue.source_files()
        if re.search(r"\b(Phrase|for_each_rank)[(,]", path.read_text("utf-8"))
    ]
    assert cards in modules
    for module in modules:
        tables = {name: value for name, value in vars(module).items() if not name.startswith("__")}
        assert {(case, english) for english in phrases_in(tables) for case in CASES} <= known


@pytest.fixture
def workshop(tmp_path, monkeypatch):
    """A game with one source file, and no catalogues."""
    monkeypatch.setattr(catalogue, "PACKAGE", tmp_path)
    monkeypatch.setattr(catalogue, "ARGPARSE_WORDS", ())
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    return tmp_path / "words.py"


def test_a_language_is_started_and_an_update_keeps_the_translators_work(workshop, capsys):
    workshop.write_text('say("Old"); say("Kept"); say("Unsure"); say_count("Card", "Cards", 2)')
    assert catalogue.main(["update", "pl"]) == 0 and catalogue.main(["check"]) == 1
    assert "pl: 4 left" in capsys.readouterr().out
    path = workshop.with_name("pl.po")
    text = path.read_text("utf-8")
    assert "nplurals=3" in text and "msgstr[2]" in text
    for english, before in (("Old", ""), ("Kept", "# A note.\n"), ("Unsure", "#, fuzzy\n")):
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'{before}msgid "{english}"\nmsgstr "ż"')
    path.write_text(text, "utf-8")
    workshop.write_text('say("Kept"); say("Unsure"); say("New")')
    catalogue.main(["check"])
    assert "'Old' is no longer in the game" in capsys.readouterr().out
    catalogue.main(["update"])
    assert path.read_text("utf-8").split("\n\n")[1:] == [
        '# A note.\nmsgid "Kept"\nmsgstr "ż"',
        '#, fuzzy\nmsgid "Unsure"\nmsgstr "ż"',
        'msgid "New"\nmsgstr ""\n',
    ]


@pytest.mark.parametrize("arguments", ["update en", "update klingon", "update ../x", "check it"])
def test_a_bad_code_is_refused(workshop, capsys, arguments):
    with pytest.raises(SystemExit):
        catalogue.main(arguments.split())
    assert repr(arguments.split()[1]) in capsys.readouterr().err and not list(workshop.parent.iterdir())
