"""Numbers that stand alone with a sign, which languages place and space differently."""

from president_gui.text.sentences import say_as


def percent(share: float) -> str:
    """A share from 0 to 1."""
    return say_as("percentage", "{number}%", number=round(100 * share))


def times(count: int) -> str:
    return say_as("how many", "×{count}", count=count)


def out_of(part: int, whole: int) -> str:
    return say_as("count", "{part} of {whole}", part=part, whole=whole)
