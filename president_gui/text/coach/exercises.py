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


@message
def nudge_out() -> str:
    return say("Look at your whole hand: how many more plays does it need?")


@message
def nudge_patience() -> str:
    return say("Not every pile is worth winning. What could your cards win later?")


@message
def nudge_gift() -> str:
    return say("Plan the whole hand first, and give what the plan has no use for.")


@message
def nudge_split() -> str:
    return say("Cards that go together do not have to be played together.")


@message
def nudge_unbeatable() -> str:
    return say("Check the unseen cards. Which of your plays can nobody beat, and what will follow it?")


@message
def nudge_way_back() -> str:
    return say("You can afford to be beaten now, if nobody goes out and you keep a sure way back in.")


@message
def only_way(action: Action) -> str:
    if action.play is None:
        return say("You had to pass first. After any play, someone else could have gone out before you.")
    return say(
        "You had to start with {cards.object}. After any other move, someone else could have gone out "
        "before you.",
        cards=play_name(action.play),
    )
