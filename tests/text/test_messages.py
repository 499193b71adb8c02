import pickle
from gettext import NullTranslations

import pytest

from president_gui.text import Phrase, language, later, listed, say, say_count, together


class German(NullTranslations):
    def gettext(self, text):
        return {
            "{name} played {cards.object}.": "{name} spielte {cards.object}.",
            "{cards.subject:capital} can't go on {top.object}.": (
                "{cards.subject:capital} reicht bei {top.dative} nicht."
            ),
        }.get(text, text)

    def pgettext(self, context, text):
        return {
            ("subject", "a single jack"): "ein Bube",
            ("object", "a single jack"): "einen Buben",
            ("dative", "a single jack"): "einem Buben",
            ("subject", "three aces"): "drei Asse",
            ("subject", "{first} and {second}"): "{first} und {second}",
        }.get((context, text), text)


@pytest.fixture
def german():
    language.use(German())
    yield
    language.use(language.ENGLISH)


JACK, ACES = Phrase("a single jack"), Phrase("three aces")


def test_the_translator_chooses_the_case(german):
    assert say("{name} played {cards.object}.", name="Otto", cards=JACK) == "Otto spielte einen Buben."
    said = say("{cards.subject:capital} can't go on {top.object}.", cards=JACK, top=JACK)
    assert said == "Ein Bube reicht bei einem Buben nicht."


def test_a_missing_case_falls_back_on_the_subject_and_parts_follow_the_whole(german):
    both = Phrase("{first} and {second}", (("first", JACK), ("second", ACES)))
    assert both.object == "einen Buben und drei Asse"


def test_a_part_can_have_a_case_of_its_own(german):
    assert Phrase("playing {cards.object}", (("cards", JACK),)).dative == "playing einen Buben"


def test_a_message_is_worded_when_shown_and_survives_the_trip_from_the_worker(german):
    sent = later("{name} played {cards.object}.", name="Otto", cards=JACK)
    received = pickle.loads(pickle.dumps(sent))
    assert received == sent
    assert received.english == "Otto played a single jack."
    assert str(received) == "Otto spielte einen Buben."


def test_a_name_stays_text():
    assert say("{name} passed.", name="{cards} %s") == "{cards} %s passed."


def test_plurals_lists_and_sentences():
    assert [say_count("{count} card", "{count} cards", n) for n in (1, 2)] == ["1 card", "2 cards"]
    assert [listed("ABC"[:n]) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert together("One.", "", None, later("Two.")) == "One. Two."
