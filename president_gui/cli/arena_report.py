"""What the arena prints: a table for people, or JSON, which is always in English."""

import json

from president_gui.bots.arena.duplicate import Estimate, Trial
from president_gui.engine import scoring
from president_gui.engine.rules import Rules, house_values
from president_gui.text import say, say_as, say_count
from president_gui.text.figures import Grouped, figure
from president_gui.text.names import columns_of
from president_gui.text.places import title
from president_gui.text.rules import rules_name

_WIDTHS = (14, 8, 20, 9)  # of the columns, at the least


def assignments(rules: Rules) -> list[str]:
    """As `--rule` takes them."""
    return [f"{name}={str(value).lower()}" for name, value in house_values(rules).items()]


def as_text(trial: Trial, count: int, results: dict[str, Estimate]) -> str:
    name, rules = rules_name(trial.rules), ", ".join(assignments(trial.rules))
    lines = [
        say("{bot} against {opponents}", bot=trial.candidate, opponents=", ".join(trial.opponents)),
        say("Rules: {name} ({rules})", name=name, rules=rules) if rules else say("Rules: {name}", name=name),
        _what_was_played(trial, Grouped(count)),
        "",
    ]
    rows = [("", say_as("arena", "Result"), say("95% interval"), say_as("arena", "Par"))]
    rows += [_row(measure, result, trial) for measure, result in results.items()]
    widths = [
        max(least, *[columns_of(row[column]) + 1 for row in rows]) for column, least in enumerate(_WIDTHS)
    ]
    for row in rows:
        gaps = [" " * (width - columns_of(cell)) for cell, width in zip(row, widths, strict=True)]
        lines.append(row[0] + gaps[0] + "".join(map(str.__add__, gaps[1:], row[1:])))
    return "\n".join(lines)


def _what_was_played(trial: Trial, count: int) -> str:
    if trial.goal.kind == "target":
        return say_count(
            "Duplicate matches to {target}: {count:,}, played from all {seats} seats (seed {seed})",
            "Duplicate matches to {target}: {count:,}, each played from all {seats} seats (seed {seed})",
            count,
            target=trial.goal.number,
            seats=trial.players,
            seed=trial.seed,
        )
    if trial.later:
        return say_count(
            "Duplicate later deals: {count:,}, played from all {seats} seats (seed {seed})",
            "Duplicate later deals: {count:,}, each played from all {seats} seats (seed {seed})",
            count,
            seats=trial.players,
            seed=trial.seed,
        )
    return say_count(
        "Duplicate first deals: {count:,}, played from all {seats} seats (seed {seed})",
        "Duplicate first deals: {count:,}, each played from all {seats} seats (seed {seed})",
        count,
        seats=trial.players,
        seed=trial.seed,
    )


def _row(measure: str, result: Estimate, trial: Trial) -> tuple[str, str, str, str]:
    labels = {
        "president_rate": title(0, trial.players),
        "last_rate": title(trial.players - 1, trial.players),
        "mean_points": say("Points a deal"),
        "match_win_rate": say("Matches won"),
    }
    form = ".3f" if measure == "mean_points" else ".1%"
    interval = say_as("interval", "unknown")
    if ends := _interval(measure, result, trial):
        interval = say_as(
            "interval", "{low} to {high}", low=figure(ends[0], form), high=figure(ends[1], form)
        )
    return labels[measure], figure(result.mean, form), interval, figure(_par(measure, trial), form)


def as_json(trial: Trial, count: int, results: dict[str, Estimate]) -> str:
    report: dict[str, object] = {
        "candidate": trial.candidate,
        "opponents": trial.opponents,
        "players": trial.players,
        "rules": house_values(trial.rules),
        "later": trial.later,
        "seed": trial.seed,
    }
    report |= (
        {"matches": count, "target": trial.goal.number} if trial.goal.kind == "target" else {"deals": count}
    )
    for measure, result in results.items():
        report[measure] = {
            "mean": result.mean,
            "interval": _interval(measure, result, trial),
            "par": _par(measure, trial),
        }
    return json.dumps(report)


def _par(measure: str, trial: Trial) -> float:
    """What a bot no better and no worse than its opponents would get."""
    points = sum(scoring.points_for(place, trial.players, trial.rules) for place in range(trial.players))
    return (points if measure == "mean_points" else 1) / trial.players


def _interval(measure: str, result: Estimate, trial: Trial) -> tuple[float, float] | None:
    if result.margin is None:
        return None
    most = scoring.points_for(0, trial.players, trial.rules) if measure == "mean_points" else 1
    return max(0.0, result.mean - result.margin), min(most, result.mean + result.margin)
