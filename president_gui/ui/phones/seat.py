"""One phone's seat: what its taps do, and all that it is sent, which comes from that seat's view alone."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Any

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import JOKER, SUITS, Card
from president_gui.engine.plays import StandIn
from president_gui.record.match import Match, identities
from president_gui.session.coaching import COACH_ERRORS
from president_gui.session.live import Session
from president_gui.text import Message, later, say, say_as, together
from president_gui.text.cards import rank_label, run_index, stand_in_name
from president_gui.text.goals import deal_text, points_words
from president_gui.text.narration import narrate
from president_gui.text.places import ordinal, title
from president_gui.text.refusals import explain
from president_gui.text.spoken import card_label, holding_words, order_words, phrases, pile_words
from president_gui.ui.phones.page import picture_path, pip_path, portrait_path
from president_gui.ui.table.control.hints import CoachHints
from president_gui.ui.table.control.prompt import (
    Note,
    card_notes,
    exchange_story,
    just_received,
    news,
    situation,
)
from president_gui.ui.table.control.turn import THINKING, Turn
from president_gui.ui.table.layout.scene import as_played, hand_groups, playable_cards, stand_ins_of

State = dict[str, Any]
_MOVES = ("play", "pass", "sit-out")
_PAUSED = Note(later("The game is paused at the computer."))


class PhoneSeat:
    """To its `Turn` it is the session, at the position that the big screen has reached."""

    def __init__(self, session: Session, seat: int, worker: Executor, act: Callable[[Action], None]) -> None:
        self.seat, self.standing_passes = seat, session.standing_passes
        self.match, self.view = session.match, session.record.state.view(seat)
        self.position = session.position
        self._session, self._hints = session, CoachHints(worker, session)
        self._turn = Turn(self, act, lambda: None)

    @property
    def pile_goes_on(self) -> bool:
        return self._session.pile_goes_on

    @property
    def finished(self) -> bool:
        return self.view.table.turn is None

    def objection(self, action: Action) -> Message | None:
        refusal = self.view.refusal(action)
        return None if refusal is None else explain(refusal)

    def catch_up(self) -> None:
        session = self._session
        if self.position != session.position:
            if len(self.match.deals) != len(session.match.deals):
                self._turn.reset()
            self.view, self.position = session.record.state.view(self.seat), session.position
            self._turn.selection.refit(self.view)
            self._turn.dismiss_advice()
        self.match = session.match

    def obey(self, verb: str, value: str, position: int, paused: bool) -> None:
        """A move counts only in the position that it was made for, so a late or second tap does nothing."""
        turn, current = self._turn, position == self.position == self._session.position
        if verb == "card" and (card := next((card for card in self.view.hand if str(card) == value), None)):
            turn.click_card(card)
        elif verb == "stand-in":
            turn.change_stand_in(1)
        elif verb == "ask-again":
            self.standing_passes.discard(self.seat)
        elif verb in (*_MOVES, "hint") and current and paused:
            turn.note = _PAUSED
        elif verb == "hint" and self._may_have_hint:
            self._hints.ask(self.view)
        elif verb in _MOVES and current and turn.mine:
            {"play": turn.commit_selection, "pass": turn.pass_turn, "sit-out": turn.pass_until_clear}[verb]()
            self.catch_up()

    @property
    def _may_have_hint(self) -> bool:
        return self._turn.mine and self.match.hints and self.match.seats[self.seat].hints

    def play_goes_on(self) -> None:
        """A hint waits for this too, since it changes the match, which a dialog may be editing."""
        if self._turn.note is _PAUSED:
            self._turn.note = None
        try:
            advice = self._hints.answer(self.view)
        except COACH_ERRORS as error:
            self._turn.note = Note(error.message)
            return
        if advice and self.position == self._session.position:
            if len(self.view.legal_actions()) > 1:
                self._session.mark_assisted([self.seat])
            self._turn.suggest(advice)

    @property
    def inputs(self) -> tuple[object, ...]:
        """Cheap to compare, and changes whenever `state` would."""
        selection, passing = self._turn.selection, self.seat in self.standing_passes
        chosen = selection.cards, selection.stand_ins, self._turn.note, self._hints.thinking
        return self.position, self.match.updated, passing, *chosen

    def state(self, faces: Sequence[str], asked: bool) -> State:
        """`asked` is False if the seat is about to pass by itself."""
        view, table, names, turn = self.view, self.view.table, self.match.shown_names, self._turn
        mine, action = turn.mine and asked, turn.selection.action(view)
        named, playable, received = (
            stand_ins_of(action) if action else {},
            playable_cards(view),
            just_received(view),
        )
        shown, notes = table.pile[-2:], card_notes(view)
        for joker, stand_in in named.items():
            notes[joker] = str(stand_in_name(stand_in, view.rules.ladder.ranks))
        note = turn.remark or (THINKING if self._hints.thinking else None)
        play = turn.answers()[0]
        return {
            "position": self.position,
            "heading": deal_text(self.match.goal, len(self.match.deals)),
            "me": self._player(self.seat, faces),
            "others": [self._player(seat, faces) for seat in table.clockwise_from(self.seat)],
            "reversed": table.reversed and not table.over,
            "pile": [
                _face(card, stand_ins_of(play.action).get(card)) | {"dim": play is not shown[-1]}
                for play in shown
                for card in as_played(play.action)
            ],
            "news": together(self._news(names), order_words(table) if not table.top else None),
            "turn": mine,
            "prompt": self._prompt(names),
            "note": note.text if note else "",
            "hand": [
                _face(card, named.get(card))
                | {
                    "selected": card in turn.selection.cards,
                    "dim": card not in playable,
                    "new": card in received,
                }
                | {"description": notes[card]}
                for group in hand_groups(view.hand, table, by_suit=False)
                for card in group
            ],
            "play": {"label": play.label, "enabled": mine and play.run is not None},
            "pass": {"label": say_as("action", "Pass"), "enabled": mine and PASS in view.legal_actions()},
            "extras": [{"verb": verb, "label": label} for verb, label in self._extras(mine)],
            "over": self.finished,
            "scores": _scores(self.match, faces),
        }

    def _player(self, seat: int, faces: Sequence[str]) -> State:
        table, place = self.view.table, self.view.table.places[seat]
        passed = say("Passed") if seat in table.passed | table.locked_out and not table.over else ""
        tag = say("To play") if seat == table.turn else passed
        name, holding = self.match.shown_names[seat], holding_words(table, seat)
        return {
            "name": name,
            "face": portrait_path(faces[seat]),
            "count": str(table.counts[seat]) if place is None else ordinal(place),
            "holding": holding if place is None else ordinal(place),
            "turn": seat == table.turn,
            "tag": passed,
            "words": phrases(name, holding, tag),
        }

    def _news(self, names: Sequence[str]) -> str:
        view = self.view
        if self.finished:
            return narrate(view.events[-1], names, self.seat, self.match.titles)
        if view.table.top:
            return pile_words(view.table, names, self.seat)
        return exchange_story(view, names) or narrate(news(view), names, self.seat)

    def _prompt(self, names: Sequence[str]) -> str:
        view, place = self.view, self.view.table.places[self.seat]
        if (winner := self.match.winner) is not None:
            return (
                say("You win the match")
                if winner == self.seat
                else say("{name} wins the match", name=names[winner])
            )
        if place is not None:
            return say("You finished {place}.", place=ordinal(place))
        if self.seat in self.standing_passes:
            return say("You pass until this pile clears.")
        if view.my_turn or view.table.debts:
            return situation(view, names)
        return say("{name} is to play.", name=names[view.table.turn or 0])

    def _extras(self, mine: bool) -> list[tuple[str, str]]:
        view, extras = self.view, []
        if self._turn.can_change_stand_in:
            extras.append(("stand-in", say("Change the joker")))
        if mine and self._may_have_hint:
            extras.append(("hint", say("Hint")))
        if self.seat in self.standing_passes:
            extras.append(("ask-again", say("Ask me again")))
        elif mine and view.to_beat and not view.rules.lockout:
            extras.append(("sit-out", say("Sit out this pile")))
        return extras


def _face(card: Card, stand_in: StandIn | None) -> State:
    joker = card.rank == JOKER
    return {
        "id": str(card),
        "name": card_label(card),
        "index": "★" if joker else rank_label(card.rank),
        "red": card.suit == 0 if joker else SUITS[card.suit] in "DH",
        "pip": None if joker else pip_path(card.suit),
        "picture": picture_path(card),
        "standIn": stand_in and {"index": run_index(stand_in.rank), "pip": pip_path(stand_in.suit)},
    }


def _scores(match: Match, faces: Sequence[str]) -> list[State]:
    """With each player's title from the last deal that was finished."""
    last = match.deals[len(match.results) - 1] if match.results else None
    rows = []
    for seat in match.standings:
        player = identities(match.seats)[seat]
        place = last.finishers.index(player) if last and player in last.finishers else None
        rows.append(
            {
                "name": match.shown_names[seat],
                "face": portrait_path(faces[seat]),
                "title": title(place, len(last.seats), last.state.rules, match.titles)
                if last and place is not None
                else "",
                "points": points_words(match.points[seat]) if match.goal.scored else "",
            }
        )
    return rows
