"""Lessons and puzzles, and an attempt at one as the table drives it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

from president_gui.bots.solver.moves import Pile, Turn, game_of, turn_of
from president_gui.bots.solver.search import certain_win
from president_gui.bots.solver.shapes import Shapes
from president_gui.coach.explain.facts import Facts
from president_gui.engine.actions import PASS, Action
from president_gui.engine.choices import choice_of
from president_gui.engine.deal import Deal
from president_gui.engine.errors import IllegalAction
from president_gui.engine.notation import parse_action
from president_gui.engine.rules import Rules
from president_gui.engine.view import View
from president_gui.text import Message, later, together
from president_gui.text.cards import play_name

LEARNER = 0
_STANDARD = Rules()

Outcome = Literal["solved", "failed"]
Actions = tuple[Action, ...]


@dataclass(frozen=True)
class Exercise(ABC):
    """The methods take every seat's actions since `start`, and the deal that those led to."""

    id: str  # progress is saved under it, so it never changes
    title: Message
    summary: Message
    start: Deal

    @abstractmethod
    def instruction(self, actions: Actions, deal: Deal) -> Message: ...

    @abstractmethod
    def objection(self, actions: Actions, deal: Deal, action: Action) -> Message | None: ...

    @abstractmethod
    def next_action(self, actions: Actions, deal: Deal) -> Action | None:
        """What the seat to act should do. Only the learner can be left with no good action."""

    @abstractmethod
    def outcome(self, actions: Actions, deal: Deal) -> Outcome | None: ...

    @abstractmethod
    def closing(self, actions: Actions, deal: Deal) -> Message: ...


def position(
    *hands: str,
    leader: int = LEARNER,
    lead: str = "",
    rules: Rules = _STANDARD,
    previous: tuple[int, ...] | None = None,
) -> Deal:
    """The learner's turn: to lead, or to answer `lead` (not part of `hands`) after any passes between."""
    dealt = [f"{hand} {lead}" if seat == leader else hand for seat, hand in enumerate(hands)]
    deal = Deal.from_hands(dealt, (leader - 1) % len(hands), rules, previous)
    while deal.turn != LEARNER:
        deal = deal.apply(PASS if deal.table.pile else parse_action(lead))
    return deal


@dataclass(frozen=True)
class Step:
    """One turn of the learner's, and the opponents' turns up to the next."""

    instruction: Message
    do: str
    otherwise: Message | None = None  # the reply to a legal but wrong action that has none in `replies`
    replies: Mapping[str, Message] = field(default_factory=dict, hash=False)  # by action, legal or not
    then: tuple[str, ...] = ()
    meanwhile: Message | None = None


def _same_choice(deal: Deal, action: Action, text: str) -> bool:
    """Suits, and which joker, count only where the rules make them matter."""
    return choice_of(deal.rules, action) == choice_of(deal.rules, parse_action(text))


@dataclass(frozen=True)
class Lesson(Exercise):
    steps: tuple[Step, ...]
    moral: Message

    @property
    def _script(self) -> list[tuple[Step, str, Message]]:
        """For each action in turn: its step, its text, and what the coach says while waiting for it."""
        script = []
        for step in self.steps:
            script.append((step, step.do, step.instruction))
            script += [(step, text, step.meanwhile or step.instruction) for text in step.then]
        return script

    def instruction(self, actions: Actions, deal: Deal) -> Message:
        return self._script[len(actions)][2]

    def objection(self, actions: Actions, deal: Deal, action: Action) -> Message | None:
        step = self._script[len(actions)][0]
        for text, reply in step.replies.items():
            if _same_choice(deal, action, text):
                return reply
        legal = deal.view(deal.turn).refusal(action) is None
        return step.otherwise if legal and not _same_choice(deal, action, step.do) else None

    def next_action(self, actions: Actions, deal: Deal) -> Action | None:
        # Earlier steps accept any suits, so the cards still held may not be those in the script.
        text = self._script[len(actions)][1]
        return next(action for action in deal.legal_actions() if _same_choice(deal, action, text))

    def outcome(self, actions: Actions, deal: Deal) -> Outcome | None:
        return "solved" if len(actions) >= len(self._script) else None

    def closing(self, actions: Actions, deal: Deal) -> Message:
        return self.moral


def learner_can_win(deal: Deal) -> bool:
    """Whether perfect play with open cards puts the learner out first. For the standard rules."""
    if 0 in deal.table.places:
        return deal.table.places[LEARNER] == 0
    game = game_of(deal.rules)
    hands = tuple(map(game.shapes.holding, deal.hands))
    return _can_win(game.shapes, turn_of(deal.table), game.pile(deal.table.pile_state), hands)


def toughest_defence(deal: Deal) -> Action:
    """An action that beats the learner, or else the one that leaves them the most room to go wrong."""
    # Among equals: going out, then the lowest play, and a pass last.
    actions = sorted(deal.legal_actions(), key=lambda action: 0 not in deal.apply(action).table.places)
    return min(actions, key=lambda action: _ease(deal.apply(action)))


def _ease(deal: Deal) -> float:
    """The share of the learner's next choices that win."""
    if not learner_can_win(deal):
        return 0
    following = [deal.apply(action) for action in deal.legal_actions()]
    if deal.turn == LEARNER:
        return sum(map(learner_can_win, following)) / len(following)
    return min(map(_ease, following))


@lru_cache(maxsize=20_000)
def _can_win(shapes: Shapes, turn: Turn, pile: Pile, hands: tuple[int, ...]) -> bool:
    seat = turn.seat
    assert seat is not None
    wanted = seat == LEARNER
    if turn.leads:
        pile = pile.empty
    for move in pile.moves(shapes.made_from(hands[seat]) & pile.plays):
        for spend in move.shape.spends(hands[seat]):
            if not (rest := move.shape.taken_from(hands[seat], spend)):
                return wanted
            left = (*hands[:seat], rest, *hands[seat + 1 :])
            if _can_win(shapes, turn.after_play(move, False), move.pile, left) == wanted:
                return wanted
    return _can_win(shapes, turn.after_pass, pile, hands) if turn.may_pass else not wanted


@dataclass(frozen=True)
class Puzzle(Exercise):
    idea: Message  # why the solution works, told once it is found

    def instruction(self, actions: Actions, deal: Deal) -> Message:
        if actions:
            return later(
                "Play it out. Watch which ranks are still unseen, and how many cards each player holds."
            )
        task = later("Find the sure way to go out first. The others hold the cards not yet seen.")
        return Message(together, self.summary, task)

    def objection(self, actions: Actions, deal: Deal, action: Action) -> Message | None:
        return None

    def next_action(self, actions: Actions, deal: Deal) -> Action | None:
        return certain_win(deal.view(LEARNER)) if deal.turn == LEARNER else toughest_defence(deal)

    def outcome(self, actions: Actions, deal: Deal) -> Outcome | None:
        if 0 not in deal.table.places:
            return None
        return "solved" if deal.table.places[LEARNER] == 0 else "failed"

    def closing(self, actions: Actions, deal: Deal) -> Message:
        if self.outcome(actions, deal) == "solved":
            return self.idea
        turn, slip = self._slip(actions)
        if slip.play is None:
            return later("The win slipped away when you passed on turn {turn}.", turn=turn)
        return later(
            "The win slipped away when you played {cards.object} on turn {turn}.",
            cards=play_name(slip.play),
            turn=turn,
        )

    def _slip(self, actions: Actions) -> tuple[int, Action]:
        """The first action that lost, and which of the learner's turns that was."""
        deal, turn = self.start, 0
        for action in actions:
            turn += deal.turn == LEARNER
            deal = deal.apply(action)
            if not learner_can_win(deal):
                break
        return turn, action


def nudge(view: View, winning: Action) -> Message:
    facts = Facts(view, winning)
    if facts.goes_out:
        return later("Look at your whole hand: how many more plays does it need?")
    if facts.passes:
        return later("Not every pile is worth winning. What could your cards win later?")
    if facts.gives:
        return later("Plan the whole hand first, and give what the plan has no use for.")
    if facts.breaks:
        return later("Cards that go together do not have to be played together.")
    if facts.keeps_lead:
        return later("Check the unseen cards. Which of your plays can nobody beat, and what will follow it?")
    return later("You can afford to be beaten now, if nobody goes out and you keep a sure way back in.")


@dataclass(frozen=True)
class Attempt:
    """One try at an exercise. It ends when there is an `outcome`, which may be before the deal does."""

    exercise: Exercise
    deal: Deal
    actions: Actions = ()

    @classmethod
    def begin(cls, exercise: Exercise) -> "Attempt":
        return cls(exercise, exercise.start)

    @property
    def outcome(self) -> Outcome | None:
        return self.exercise.outcome(self.actions, self.deal)

    @property
    def instruction(self) -> Message:
        """What the coach says now."""
        return self.closing or self.exercise.instruction(self.actions, self.deal)

    @property
    def closing(self) -> Message | None:
        """The coach's last word; None until there is an outcome."""
        return self.exercise.closing(self.actions, self.deal) if self.outcome else None

    @property
    def _learners_turn(self) -> bool:
        return self.deal.turn == LEARNER and self.outcome is None

    def objection(self, action: Action) -> Message | None:
        """Why the learner should not do this. None leaves an illegal action for the engine to explain."""
        return self.exercise.objection(self.actions, self.deal, action) if self._learners_turn else None

    def suggestion(self) -> Action | None:
        """The learner's right action; None out of turn, or once a puzzle cannot be won."""
        return self.exercise.next_action(self.actions, self.deal) if self._learners_turn else None

    def opponent_action(self) -> Action:
        waiting = self.outcome or self._learners_turn
        action = None if waiting else self.exercise.next_action(self.actions, self.deal)
        if action is None:
            raise ValueError("It is not an opponent's turn.")
        return action

    def after(self, action: Action) -> "Attempt":
        """The attempt after the seat to act does this. Raises IllegalAction with any objection or refusal."""
        if objection := self.objection(action):
            raise IllegalAction(objection.english)
        return Attempt(self.exercise, self.deal.apply(action), (*self.actions, action))
