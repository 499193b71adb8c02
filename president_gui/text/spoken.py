"""Words for what the eye gets from pictures and from where things lie."""

from collections.abc import Callable, Sequence

from president_gui.text.keys import spoken_key
from president_gui.text.sentences import say, say_as, together

_ENDINGS = tuple(".!?…。！？")


def phrases(*labels: str) -> str:
    """Labels and sentences in a row, with a pause between them. Empty ones are left out."""
    text = ""
    for label in filter(None, labels):
        if not text or text.endswith(_ENDINGS):
            text = together(text, label)
        else:
            text = say_as("list", "{first}, {second}", first=text, second=label)
    return text


def sentence(label: str) -> str:
    """With a full stop, so that a voice does not run on into what follows."""
    return say_as("spoken", "{label}.", label=label) if label and not label.endswith(_ENDINGS) else label


def labelled(label: object, value: object) -> str:
    return say_as("spoken", "{label}: {value}", label=label, value=value)


def key_for(action: str, chord: str) -> str:
    return say("{action}: press {key}.", action=action, key=spoken_key(chord))


def chart_words(values: Sequence[float], shown: Callable[[float], str]) -> str:
    if len(values) < 2:
        return say("The chart has one point, at {value}.", value=shown(values[0])) if values else ""
    return say(
        "The chart goes from {first} to {last}. Its lowest point is {low}, and its highest is {high}.",
        first=shown(values[0]),
        last=shown(values[-1]),
        low=shown(min(values)),
        high=shown(max(values)),
    )
