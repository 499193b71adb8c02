from dataclasses import replace
from gettext import NullTranslations

from president_gui.engine import Rules, parse_action
from president_gui.engine.cards import JOKER
from president_gui.engine.pile import all_plays
from president_gui.engine.plays import StandIn
from president_gui.text import cards, language

EVERYTHING = Rules(jokers="two", runs="overlap")


class Listening(NullTranslations):
    def __init__(self):
        super().__init__()
        self.phrases = set()

    def pgettext(self, context, message):
        if context == "subject":
            self.phrases.add(message)
        return message


def test_the_catalogue_is_given_exactly_the_phrases_in_use(monkeypatch):
    monkeypatch.setattr(language, "current", lambda heard=Listening(): heard)  # noqa: B008
    names = [cards.cards_name(EVERYTHING.cards), cards.suits_name(15), *map(cards.hidden_name, (1, 2))]
    names += [
        name(rank) for name in (cards.rank_name, cards.rank_plural, cards.one_of) for rank in range(JOKER + 1)
    ]
    names += [cards.size_name(size) for size in range(1, 7)]
    others = (replace(EVERYTHING, order="ace_high"), replace(EVERYTHING, deck="thirty_two"))
    for play in (play for rules in (EVERYTHING, *others) for play in all_plays(rules)):
        names += [cards.play_name(play), cards.play_name(play._replace(suits=0)), cards.play_label(play)]
    assert all(map(str, names))
    assert language.current().phrases == set(cards.all_phrases())


def test_plays_are_named_as_what_they_stand_for():
    texts = ("JC X1=JD", "X1", "AH 2H X1=+H", "9C TC JC", "9C 9D 9H 9S X1=9C")
    assert [(str(cards.play_name(a.play)), cards.action_label(a)) for a in map(parse_action, texts)] == [
        ("a pair of jacks", "Play pair of jacks"),
        ("a joker", "Play joker"),
        ("a run of hearts from ace to one above the 2", "Play run A–+"),
        ("a run of clubs from 9 to jack", "Play run 9–J"),
        ("five 9s", "Play five 9s"),
    ]
    assert [str(cards.stand_in_name(StandIn(rank, 2), Rules().ladder.ranks)) for rank in (-1, 4)] == [
        "one below the 3",
        "the 7 of hearts",
    ]
