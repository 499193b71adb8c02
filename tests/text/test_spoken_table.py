"""Whatever the engine tells apart, speech does too."""

from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.engine import Deal, Rules
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, without
from president_gui.engine.choices import choice_of
from president_gui.engine.events import Played
from president_gui.engine.rules import OPTIONS
from president_gui.text import together
from president_gui.text.narration import narrate
from president_gui.text.spoken import cards_words, selection_words, suits_words

NAMES = ("Ann", "Ben", "Cy")


@st.composite
def leads(draw):
    """Under any mix of rules, with a hand that is rich in 3s, sets, runs and jokers."""
    rules = Rules(**{option.name: draw(st.sampled_from(option.choices)).value for option in OPTIONS})
    luck = draw(st.randoms(use_true_random=True))
    low = [card for card in rules.cards if card.rank in rules.ladder.ranks[:3] or card.rank == JOKER]
    deal = Deal.from_hands([luck.sample(low, 8), "KD AD", "KS AS"], 2, rules)
    return deal, without(low, deal.hands[0])


@settings(max_examples=60, deadline=None)
@given(leads())
def test_different_legal_actions_sound_different_when_selected_and_when_played(lead):
    deal, _ = lead
    plays = [action for action in deal.legal_actions() if action.play]
    selected = {selection_words(action, deal.table) for action in plays}
    events = [
        next(each for each in deal.apply(action).events if isinstance(each, Played)) for action in plays
    ]
    played = {together(narrate(event, NAMES), suits_words(event.action, deal.rules)) for event in events}
    assert len(selected) == len(played) == len(plays)


@settings(max_examples=60, deadline=None)
@given(leads())
def test_a_hand_sounds_different_if_changing_a_suit_changes_its_choices(lead):
    deal, spare = lead
    hand, rules = deal.hands[0], deal.rules
    for held in hand:
        for other in (card for card in spare if card.rank == held.rank):
            changed = sorted((*without(hand, (held,)), other))
            same_choice = choice_of(rules, Action("play", (held,))) == choice_of(
                rules, Action("play", (other,))
            )
            assert (cards_words(changed, deal.table) == cards_words(hand, deal.table)) <= same_choice
