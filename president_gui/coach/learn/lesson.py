"""A lesson follows a script, and answers any move that would leave it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from president_gui.coach.learn.exercise import Actions, Exercise, Outcome
from president_gui.engine.actions import Action
from president_gui.engine.choices import choice_of
from president_gui.engine.deal import Deal
from president_gui.engine.notation import parse_action
from president_gui.text import Message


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
