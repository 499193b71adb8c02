"""Who may see what when the computer goes round, and when seats change hands."""

from dataclasses import replace

import pytest

from president_gui.engine import parse_action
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
    assert (session.passes_itself(False), session.cover_for(False)) == (quick, None if quick else 1)


@pytest.mark.parametrize("between", ["nobody", "pass unseen", "look", "pause"])
def test_there_is_no_cover_only_if_nobody_else_has_had_the_computer(between):
    session = session_of(2, quick_passes=True)
    play(session, "KC")
    if between == "look":
        session.ask_to_look(1)
        session.reveal()
    elif between == "pause":
        session.put_down()
    session.pass_unseen() if between == "pass unseen" else session.act(parse_action("pass"))
    play(session, "pass", "pass")
    assert session.viewer is None
    session.reveal_if_uncovered(True)
    assert (session.viewer, session.cover_for(True)) == ((0, None) if between == "nobody" else (None, 0))


def test_undo_goes_past_the_bots_and_marks_only_that_player():
    session = session_of(2, "3C")
    play(session, "5D", "6H", "7S")
    session.undo()
    assert (actions_of(session), session.cover_for(True)) == (["3C"], 1)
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
    assert (session.viewer, session.cover_for(True), session.may_pass_unseen) == (None, 2, False)
    session.reveal()
    assert (session.viewer, session.can_redo, session.can_undo) == (2, False, False)
    session.put_down()
    assert (session.viewer, session.cover_for(True)) == (None, 0)


def test_hints_are_allowed_and_counted_seat_by_seat():
    session = session_of(2)
    session.change(changes.with_hints(session.match, 1, False))
    session.reveal()
    assert session.may_have_hint
    session.mark_assisted()
    play(session, "3C")
    session.reveal()
    assert (session.may_have_hint, session.match.deals[0].assisted) == (False, {0})


def test_open_hands_have_no_cover_and_count_as_assisted():
    session = session_of(3, open_hands=True)
    for seat, action in enumerate(("3C", "5D", "6H")):
        assert session.cover_for(True) is None
        session.reveal_if_uncovered(True)
        assert session.viewer == seat
        session.act(parse_action(action))
    assert session.match.deals[0].assisted == {0, 1, 2}


def test_the_last_person_left_is_still_covered_even_after_a_restart():
    session = session_of(2)
    session.reveal()
    hand_over(session, 0, "easy")
    play(session, "3C")
    for each in (session, Session(session.match, None, InlineWorker())):
        assert (each.viewer, each.cover_for(True)) == (None, 1)
    play(session, "5D")
    assert session.viewer == 1


@pytest.mark.parametrize(
    ("humans", "takeovers", "assisted"),
    [
        (1, [(3, "expert")], set()),
        (2, [(0, "easy"), (0, None)], set()),
        (2, [(3, None)], {3}),
        (2, [(3, None), (3, "easy")], {0, 1, 3}),
        (1, [(3, None)], {0, 3}),
        (1, [(0, "easy"), (3, None)], {0, 3}),
    ],
)
def test_whoever_may_have_seen_a_bots_cards_is_assisted(humans, takeovers, assisted):
    session = session_of(humans)
    for takeover in takeovers:
        hand_over(session, *takeover)
    assert session.match.deals[0].assisted == assisted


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
        (lambda draft: [draft.toggle_leaving(entry) for entry in draft.entries[:2]], "at least three"),
        (lambda draft: [draft.add() for _ in range(5)], "at most eight"),
        (lambda draft: setattr(draft.add(), "name", "ann"), "Two players are called ann"),
        (lambda draft: setattr(draft.entries[0], "name", ""), "Give this player a name"),
        (lambda draft: setattr(draft.entries[3], "name", "you"), "a lone player"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_reason(change, reason):
    draft = TableDraft(scripted(HANDS))
    change(draft)
    assert reason in str(draft.problem()[0])
