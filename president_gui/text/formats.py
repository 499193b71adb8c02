"""Numbers, dates and times, as the language writes them."""

import time
from datetime import date

from president_gui.text.messages import say, say_as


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


def _month(number: int) -> str:
    return (
        say_as("month", "Jan"),
        say_as("month", "Feb"),
        say_as("month", "Mar"),
        say_as("month", "Apr"),
        say_as("month", "May"),
        say_as("month", "Jun"),
        say_as("month", "Jul"),
        say_as("month", "Aug"),
        say_as("month", "Sep"),
        say_as("month", "Oct"),
        say_as("month", "Nov"),
        say_as("month", "Dec"),
    )[number - 1]


def _whole_month(number: int) -> str:
    return (
        say_as("whole month", "January"),
        say_as("whole month", "February"),
        say_as("whole month", "March"),
        say_as("whole month", "April"),
        say_as("whole month", "May"),
        say_as("whole month", "June"),
        say_as("whole month", "July"),
        say_as("whole month", "August"),
        say_as("whole month", "September"),
        say_as("whole month", "October"),
        say_as("whole month", "November"),
        say_as("whole month", "December"),
    )[number - 1]


def date_text(seconds: float, with_time: bool = False) -> str:
    """A time since the epoch, by the local clock."""
    try:
        moment = time.localtime(seconds)
    except (OverflowError, OSError, ValueError):
        return say("Unknown date")
    day, month, year = moment.tm_mday, _month(moment.tm_mon), moment.tm_year
    if not with_time:
        return say_as("date", "{day} {month} {year}", day=day, month=month, year=year)
    hour, minute = f"{moment.tm_hour:02}", f"{moment.tm_min:02}"
    return say_as(
        "date",
        "{day} {month} {year}, {hour}:{minute}",
        day=day,
        month=month,
        year=year,
        hour=hour,
        minute=minute,
    )


def day_text(day: date) -> str:
    return say_as("date", "{day} {month} {year}", day=day.day, month=_month(day.month), year=day.year)


def month_text(day: date) -> str:
    return say_as("date", "{month} {year}", month=_whole_month(day.month), year=day.year)


def weekdays() -> tuple[str, ...]:
    """From Monday."""
    return (
        say_as("weekday", "Mon"),
        say_as("weekday", "Tue"),
        say_as("weekday", "Wed"),
        say_as("weekday", "Thu"),
        say_as("weekday", "Fri"),
        say_as("weekday", "Sat"),
        say_as("weekday", "Sun"),
    )
