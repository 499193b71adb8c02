"""Who may see what when the computer goes round, and when seats change hands."""

from dataclasses import replace

import pytest

from president_gui.engine import parse_action
from president_gui.engine.actions import PASS
from president_gui.record import changes
from president_gui.record.match import Seat
from president_gui.session.live import Session
from president_gui.session.table_draft import TableDraft
from tests.matches import actions_of, scripted
from tools import samples
from tools.driver import InlineWorker

HANDS = ["3C 9C KC 4C", "5D TD QD 3D", "6H JH 4H 5H", "7S 8S AS 3S"]


def session_of(humans, *actions, **options):
    return Session(replace(scripted(HANDS, *actions, humans=humans), **options), None, InlineWorker())


def play(session, *actions):
    for action in actions:
        session.reveal()
        session.act(parse_action(action))


def hand_over(session, seat, bot):
    session.change(changes.taken_over(session.match, seat, bot))


@pytest.mark.parametrize("quick", [False, True])
def test_quick_passes_spare_a_cover_whatever_the_setting_for_auto_pass(quick):
    session = session_of(3, "KC", quick_passes=quick)
    assert (session.passes_itself(False), session.waits_for(False)) == (quick, None if quick else 1)


def test_a_hand_that_was_hidden_waits_to_be_asked_for_even_if_nobody_else_has_looked():
    session = session_of(2, quick_passes=True)
    play(session, "KC")
    for _ in range(3):
        session.act(PASS)
    assert (session.viewer, session.waits_for(True)) == (None, 0)


def test_a_hand_stays_on_show_through_its_players_own_clear():
    session = Session(scripted(["2C 3C", "4D 5D", "6H 7H"], humans=3, twos_clear=True), None, InlineWorker())
    play(session, "2C")
    assert (session.viewer, session.waits_for(True)) == (0, None)


@pytest.mark.parametrize(("humans", "previous", "viewer"), [(2, (0, 2, 1, 3), 0), (2, (0, 1, 2, 3), None)])
def test_a_hand_stays_on_show_from_giving_back_to_leading_unless_a_friend_gives_between(
    humans, previous, viewer
):
    match = scripted(HANDS, humans=humans, previous=previous, exchange="double")
    session = Session(match, None, InlineWorker())
    play(session, "give 3C 4C")
    assert session.viewer == viewer
    session.act(session.record.state.legal_actions()[0])
    assert (session.turn, session.viewer) == (0, viewer)


def test_taking_back_a_pass_from_the_cover_marks_nobody_since_anyone_may_have_pressed_undo():
    session = session_of(3)
    play(session, "3C")
    session.act(PASS)
    session.undo()
    assert (actions_of(session), session.record.assisted) == (["3C"], set())
    session.undo()
    assert (actions_of(session), session.record.assisted) == ([], {0})


def test_a_friend_who_takes_over_cannot_undo_the_last_players_moves():
    session = session_of(1)
    play(session, "3C")
    session.change(changes.taken_over(session.match, 0, None, "Eve"))
    assert not session.can_undo


def test_undo_goes_past_the_bots_and_marks_only_that_player():
    session = session_of(2, "3C")
    play(session, "5D", "6H", "7S")
    session.undo()
    assert (actions_of(session), session.waits_for(True)) == (["3C"], 1)
    session.reveal()
    session.redo()
    assert session.match.deals[0].assisted == {1}
    session.reveal()
    assert not session.can_undo


def test_a_look_out_of_turn_ends_another_players_undo_and_redo():
    session = session_of(3)
    play(session, "3C")
    session.undo()
    session.ask_to_look(2)
    assert (session.viewer, session.waits_for(True), session.may_pass_unseen) == (None, 2, False)
    session.reveal()
    assert (session.viewer, session.can_redo, session.can_undo) == (2, False, False)
    session.hide_hand()
    assert (session.viewer, session.waits_for(True)) == (None, 0)


def test_hints_are_allowed_and_counted_seat_by_seat():
    session = session_of(2)
    session.change(changes.with_hints(session.match, 1, False))
    session.reveal()
    assert session.may_have_hint
    session.mark_assisted([0])
    play(session, "3C")
    session.reveal()
    assert (session.may_have_hint, session.match.deals[0].assisted) == (False, {0})


def test_open_hands_count_as_assisted():
    session = session_of(3, open_hands=True)
    for seat, action in enumerate(("3C", "5D", "6H")):
        play(session, action)
        assert session.viewer == seat
    assert session.match.deals[0].assisted == {0, 1, 2}


def test_the_last_person_left_is_still_covered_even_after_a_restart():
    session = session_of(2)
    session.reveal()
    hand_over(session, 0, "easy")
    play(session, "3C")
    for each in (session, Session(session.match, None, InlineWorker())):
        assert (each.viewer, each.waits_for(True)) == (None, 1)
    play(session, "5D")
    assert session.viewer == 1


def test_a_seat_that_changes_hands_is_assisted_only_once_its_moves_are_shared():
    session = session_of(2)
    play(session, "3C", "5D", "6H")
    for seat in (2, 3):
        hand_over(session, seat, None)
    assert not session.record.assisted
    play(session, "7S", "9C", "TD", "JH")
    assert session.record.assisted == {2}


def test_an_undo_keeps_a_bots_new_level():
    session = session_of(1)
    play(session, "3C", "5D")
    hand_over(session, 1, "hard")
    session.undo()
    assert (session.match.deals[0].last_seats, session.match.deals[0].bot_at(1, 1)) == (
        session.match.seats,
        "hard",
    )


def test_a_lone_player_is_you_again_once_they_take_their_seat_back():
    draft = TableDraft(
        samples.played_by(scripted(HANDS[:3]), (Seat("You"), Seat("A", "easy"), Seat("B", "easy")))
    )
    draft.set_bot(draft.entries[0], "easy")
    match = draft.applied()
    assert (draft.problem(), match.names[0], match.deals[0].seats[0].name) == (None, "Player 1", "You")
    draft = TableDraft(match)
    draft.set_bot(draft.entries[0], None)
    assert draft.applied().names[0] == "You"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda draft: [draft.toggle_leaving(entry) for entry in draft.entries[:3]], "at least two"),
        (lambda draft: [draft.add() for _ in range(5)], "at most eight"),
        (lambda draft: setattr(draft.add(), "name", "ann"), "Two players are called ann"),
        (lambda draft: [setattr(draft.add(), "name", n) for n in ("Zoë", "zoe\u0308")], "are called Zoë"),
        (lambda draft: setattr(draft.entries[0], "name", ""), "Give this player a name"),
        (lambda draft: setattr(draft.entries[3], "name", "you"), "a lone player"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_reason(change, reason):
    draft = TableDraft(scripted(HANDS))
    change(draft)
    assert reason in str(draft.problem()[0])
