"""Short labels that several screens show. It needs no pygame."""

from collections.abc import Sequence

from president_gui.engine.rules import Rules
from president_gui.record.levels import LEVELS
from president_gui.record.match import BOT_LEVELS, Match, Seat, everybody, shown_names
from president_gui.storage.settings import SPEEDS, Settings
from president_gui.text import say, say_as, say_count
from president_gui.text.goals import goal_text
from president_gui.text.rules import rules_name


def details(*parts: str) -> str:
    """Whole labels side by side. Empty ones are left out."""
    return " · ".join(filter(None, parts))


def series(labels: Sequence[str]) -> str:
    """Whole labels with commas between them, and no "and"."""
    text = labels[0] if labels else ""
    for label in labels[1:]:
        text = say_as("list", "{first}, {second}", first=text, second=label)
    return text


def preset_name(rules: Rules, settings: Settings) -> str:
    """The name of the preset with these rules. One that the player saved comes first."""
    return next((name for name, saved in settings.presets if saved == rules), rules_name(rules))


def level_name(level: str) -> str:
    return LEVELS[level].name()


def bots_text(seats: Sequence[Seat]) -> str:
    """How many bots there are and how strong. Empty if there is none."""
    levels = sorted((seat.bot for seat in seats if seat.bot), key=BOT_LEVELS.index)
    count = len(levels)
    if not levels:
        return ""
    if levels[0] != levels[-1]:
        return say_count(
            "{count} bot, {weakest} to {strongest}",
            "{count} bots, {weakest} to {strongest}",
            count,
            weakest=level_name(levels[0]),
            strongest=level_name(levels[-1]),
        )
    return LEVELS[levels[0]].counted(count)


def speed_choices() -> list[tuple[str, str]]:
    names = {
        "slow": say_as("speed", "Slow"),
        "normal": say_as("speed", "Normal"),
        "fast": say_as("speed", "Fast"),
        "instant": say_as("speed", "Instant"),
    }
    return [(speed, names[speed]) for speed in SPEEDS]


def seat_choices() -> list[tuple[str | None, str]]:
    return [(None, say("Human")), *((level, level_name(level)) for level in BOT_LEVELS)]


def goal_choices() -> list[tuple[str, str]]:
    return [
        ("target", say_as("goal", "Points")),
        ("deals", say_as("goal", "Deals")),
        ("casual", say_as("goal", "Casual")),
    ]


def match_number(seed: int | None) -> str:
    return "" if seed is None else say("Match number {number}", number=seed)


def match_details(match: Match) -> str:
    return details(goal_text(match.goal), match_number(match.shown_seed))


def assisted_label(helped: frozenset[int], seats: Sequence[Seat]) -> str:
    if not helped:
        return ""
    if helped >= everybody(seats):
        return say("Assisted")
    return say("Assisted: {names}", names=series([shown_names(seats)[seat] for seat in sorted(helped)]))


def quick_passes_cost() -> str:
    return say("Whoever can only pass does so without a cover, so others can tell that they had nothing.")
