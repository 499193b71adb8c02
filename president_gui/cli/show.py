"""`president-cli show`: a match file as a readable transcript."""

import argparse
import sys
import time
from collections.abc import Iterator

from president_gui.arguments import CommandError
from president_gui.engine.cards import cards_text
from president_gui.engine.events import Cleared, DealOver, Dealt, Fell, Played
from president_gui.engine.rules import Rules, house_options
from president_gui.record import RecordError, load_match
from president_gui.record.match import DealRecord, Match, everybody
from president_gui.record.names import seats_called_you, shown_name, stable_name
from president_gui.text import listed, say, say_as
from president_gui.text.goals import goal_text
from president_gui.text.names import printable
from president_gui.text.narration import narrate
from president_gui.text.places import Titles, title
from president_gui.text.rules import option_meaning, option_words, rules_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=say("a .president file"))


def run(args: argparse.Namespace) -> int:
    for line in transcript(read_match(args.file)):
        print(line)
    return 0


def read_match(file: str) -> Match:
    try:
        match = load_match(file)
    except RecordError as error:
        raise CommandError(f"{file}: {error.message}") from None
    for reason in match.ignored:
        print(f"president-cli: {file}: {reason}", file=sys.stderr)
    return match


def transcript(match: Match) -> Iterator[str]:
    before = match.as_of(0) if match.deals else match
    yield from _heading(before, match.shown_seed)
    for index, deal in enumerate(match.deals):
        table = match.as_of(index)
        yield ""
        yield _deal_heading(index + 1, deal, table.shown_names)
        lines = (*_changes(before, table), *_takeovers(deal), *_deal(deal, table))
        yield from (line and f"  {line}" for line in lines)
        if index + 1 == match.won_after:
            yield ""
            yield say("{name} won the match, and play went on.", name=table.shown_names[table.standings[0]])
        before = table
    yield ""
    yield from _result(match)


def _deal_heading(number: int, deal: DealRecord, names: tuple[str, ...]) -> str:
    if not deal.assisted:
        return say("Deal {number}", number=number)
    if deal.assisted >= everybody(deal.credited):
        return say("Deal {number} (assisted)", number=number)
    helped = listed([names[seat] for seat in sorted(deal.assisted)])
    return say("Deal {number} (assisted: {names})", number=number, names=helped)


def _changes(before: Match, table: Match) -> Iterator[str]:
    if table.rules != before.rules:
        yield from _rules(table.rules, table.titles)
    if table.seats != before.seats:
        yield from _players(table)


def _takeovers(deal: DealRecord) -> Iterator[str]:
    for action, seat, level, newcomer in deal.takeovers:
        number, name = action + 1, _name_at(deal, action - 1, seat)
        if level:
            yield say(
                "From move {number}, the {level} bot played for {name}.",
                number=number,
                level=level,
                name=name,
            )
        elif newcomer is None:
            yield say("From move {number}, a person played for {name}.", number=number, name=name)
        else:
            yield say(
                "From move {number}, {newcomer} played in place of {name}.",
                number=number,
                newcomer=_name_at(deal, action, seat),
                name=name,
            )
    for level in dict.fromkeys(each.bot for each in deal.substitutes):
        yield say(
            "Moves that the {level} bot made for a stronger one: {numbers}",
            level=level,
            numbers=listed([str(each.action + 1) for each in deal.substitutes if each.bot == level]),
        )


def _name_at(deal: DealRecord, action: int, seat: int) -> str:
    return shown_name(stable_name(deal.seat_at(action, seat).name, seat))


def _entry(label: object, value: object) -> str:
    return "  " + say("{label}: {value}", label=label, value=value)


def _heading(match: Match, seed: int | None) -> Iterator[str]:
    yield say_as("game", "President")
    if match.started is not None:
        yield say("Started: {time}", time=time.strftime("%Y-%m-%d %H:%M %z", time.localtime(match.started)))
    if seed is not None:
        yield say("Match number: {number}", number=seed)
    yield say("Goal: {goal}", goal=goal_text(match.goal))
    yield from _rules(match.rules, match.titles)
    yield from _players(match)


def _rules(rules: Rules, titles: Titles) -> Iterator[str]:
    yield say("Rules: {rules}", rules=rules_name(rules))
    for option in house_options(rules):
        yield _entry(
            option_words(option.name, rules, titles).title, option_meaning(option.name, rules, titles)
        )


def _players(match: Match) -> Iterator[str]:
    yield say("Players:")
    for name, seat in zip(match.shown_names, match.seats, strict=True):
        yield "  " + (say("{name} ({level} bot)", name=name, level=seat.bot) if seat.bot else name)


def _deal(deal: DealRecord, table: Match) -> Iterator[str]:
    # Anyone may read a transcript, so it speaks only to a player who has no name to be called by.
    nameless = seats_called_you(table.names)
    you = nameless[0] if len(nameless) == 1 else None
    state, names = deal.state, table.shown_names
    if state.turn is None:
        yield say("Hands as dealt:")
        yield from (_entry(name, cards_text(hand)) for name, hand in zip(names, state.dealt, strict=True))
        yield ""
    for event in state.events if state.turn is None else state.view(None).events:
        sentence = narrate(event, names, you, table.titles)
        if isinstance(event, Played | Fell):
            sentence += f" [{event.action if isinstance(event, Played) else cards_text(event.cards)}]"
        if isinstance(event, Dealt | DealOver) and event.spare:
            sentence += f" [{cards_text(event.spare)}]"
        yield sentence
        if isinstance(event, Cleared):
            yield ""
    if state.turn is not None:
        yield say("The deal is unfinished, so its hands are not shown.")
        yield (
            say("It is your turn.")
            if state.turn == you
            else say("It is {name}'s turn.", name=names[state.turn])
        )
    for place, seat in enumerate(state.finish_order):
        yield _entry(title(place, len(names), table.rules, table.titles), names[seat])


def _result(match: Match) -> Iterator[str]:
    if not match.deals:
        yield say("No cards have been dealt yet.")
    elif not match.goal.scored:
        yield say("Deals finished: {count}", count=len(match.results))
    else:
        yield say("Points:")
        yield from (_entry(match.shown_names[seat], match.points[seat]) for seat in match.standings)
        for player, points in match.departed:
            yield _entry(say("{name} (left the match)", name=shown_name(printable(player.name))), points)
        yield (
            say("The match is unfinished.")
            if match.winner is None
            else say("{name} won the match.", name=match.shown_names[match.winner])
        )
