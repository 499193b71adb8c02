"""Numbers that stand alone with a sign, which languages place and space differently."""

from president_gui.text.sentences import say_as


def out_of_100(share: float) -> int:
    return round(100 * share)


def percent(share: float) -> str:
    """A share from 0 to 1."""
    return say_as("percentage", "{number}%", number=out_of_100(share))


def figure(number: float, form: str) -> str:
    """A number in a format such as ".3f", "," or ".1%", with the language's own marks."""
    marks = {".": say_as("decimal mark", "."), ",": say_as("mark between thousands", ",")}
    written = format(number, form).translate(str.maketrans(marks))
    return say_as("percentage", "{number}%", number=written[:-1]) if form.endswith("%") else written


class Grouped(int):
    """For a template's `{count:,}`, which would otherwise group its digits as English does."""

    def __format__(self, form: str) -> str:
        return figure(int(self), form)


def times(count: int) -> str:
    return say_as("how many", "×{count}", count=count)


def out_of(part: int, whole: int) -> str:
    return say_as("count", "{part} of {whole}", part=part, whole=whole)
