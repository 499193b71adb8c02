"""What the coach says in any puzzle. The prose of each lesson and puzzle is kept beside its cards."""

from president_gui.engine.actions import Action
from president_gui.text import Message, message, say, together
from president_gui.text.cards import play_name


@message
def find_the_win(summary: Message) -> str:
    return together(summary, say("Find the sure way to go out first. The others' cards are in the tracker."))


@message
def play_it_out() -> str:
    return say("Play it out. Watch which ranks are still unseen, and how many cards each player holds.")


@message
def slipped_away(turn: int, action: Action) -> str:
    if action.play is None:
        return say("The win slipped away when you passed on turn {turn}.", turn=turn)
    return say(
        "The win slipped away when you played {cards.object} on turn {turn}.",
        cards=play_name(action.play),
        turn=turn,
    )
