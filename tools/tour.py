"""Visits every screen, pausing at each. The layout tests and the screenshots both walk it."""

import random
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

from president_gui.bots import make_bot
from president_gui.coach.advice import Analysis, Assessment, Candidate, Luck
from president_gui.coach.analysis.decisions import decisions
from president_gui.coach.learn.curriculum import LESSONS, PUZZLES
from president_gui.engine.cards import cards_text
from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.scoring import Goal
from president_gui.record.daily import Daily
from president_gui.record.match import DealRecord, Match, Seat
from president_gui.session import lineup
from president_gui.session.daily import daily_match
from president_gui.storage import analyses
from president_gui.storage.library.summary import deal_key
from president_gui.storage.practice import Mistake
from president_gui.ui import commands
from tools.driver import Driver

LONG_NAMES = ("Wolfgang Amadeus Mozart", "Αλεξάνδρα Παπαδοπούλου", "Владислава Ярославовна", "W" * 24)
_NOON = 1_780_000_000.0


def seats_of(players: int, humans: int = 1, long_names: bool = False) -> tuple[Seat, ...]:
    seats = lineup.named_seats([None] * humans + ["medium"] * (players - humans))
    if long_names:
        return tuple(
            Seat(f"{index}{LONG_NAMES[index % 4]}"[:24], seat.bot) for index, seat in enumerate(seats)
        )
    return seats


def played(
    seats: Sequence[Seat], deals: int, seed: int = 1, rules: Rules | None = None, goal: Goal | None = None
) -> Match:
    """A match after this many whole deals, in which the humans play like beginners."""
    match = Match(tuple(seats), rules or Rules(), goal or Goal(), seed, started=_NOON + seed * 86_400)
    for _ in range(deals):
        match = match.with_next_deal()
        while (turn := match.deals[-1].state.turn) is not None:
            match = match.after(
                make_bot(seats[turn].bot or "easy", seed).choose(match.deals[-1].state.view(turn))
            )
    return replace(match, updated=match.started)


def as_president(match: Match) -> Match:
    """The same match with seat 0's player moved to where the last deal was won."""
    seats, winner = list(match.seats), match.results[-1][0]
    seats[0], seats[winner] = seats[winner], seats[0]
    return played_by(match, tuple(seats))


def played_by(match: Match, seats: tuple[Seat, ...]) -> Match:
    return replace(match, seats=seats, deals=tuple(replace(deal, seats=seats) for deal in match.deals))


def made_up_analysis(record: DealRecord, seat: int, names: object) -> Generator[None, None, Analysis]:
    """Stands in for the coach, whose real ones would take the tour a minute."""
    luck, found = random.Random(str(record.actions)), []
    for _, view, action in decisions(record, seat):
        other = next(each for each in view.legal_actions() if each != action)
        value, loss = (
            luck.uniform(0.4, 0.7),
            luck.choice((-0.1, -0.1, -0.1, -0.1, -0.03, -0.03, 0.01, 0.02, 0.15)),
        )
        mine, rival = (
            Candidate(action, value, value / 2),
            Candidate(other, value + loss, value / 2 + loss),
        )
        found.append(Assessment((rival, mine) if loss > 0 else (mine, rival), mine))
    yield
    return Analysis(Luck(0.5, luck.uniform(0.2, 0.8), 0.3), tuple(found))


def analysed(data_dir: Path, match: Match) -> Match:
    """Stores a made-up analysis of each person's deals."""
    with patch.object(analyses, "reviewing", made_up_analysis):
        for number, record in enumerate(match.deals[: len(match.results)]):
            for seat in record.people:
                analyses.review_of(data_dir, match, number, seat)
    return match


def _scroll(d: Driver, area: str) -> None:
    box = d.app.controls.current[area].box
    d.app.controls.point_at((box.cx, box.cy))
    d.press("page down")


def menus(d: Driver) -> Iterator[str]:
    d.wait(1)
    yield "title"
    d.click("new-match")
    while d.offers("add-player"):
        d.click("add-player")
    yield "setup"
    d.click("portrait:0")
    yield "portrait"
    d.press("escape")
    d.click("groups")
    d.type("Family")
    d.press("return")
    d.click("groups")
    yield "groups"
    d.press("escape")
    d.services.toast.clear()
    d.click("house-rules")
    yield "presets"
    _scroll(d, "presets")
    d.click("preset:Contest")
    yield "rare-rules"
    for _ in range(3):
        _scroll(d, "options")
        yield "more-rules"
    d.click("done")
    yield "setup-contest"
    d.click("seat:1:none", "seat:2:none")
    yield "setup-friends"
    _scroll(d, "match-options")
    yield "setup-friends-more"
    d.press("page up", "page up")
    d.click("house-rules", "preset:Party", "runs:above")
    yield "house-rules"
    d.click("save-preset")
    d.type("Friday night")
    yield "save-preset"
    d.press("return", "escape", "escape")
    for name in ("learn", "settings", "rules", "about", "history", "statistics"):
        d.click(name)
        d.step(2)
        yield f"{name}-empty" if name in ("history", "statistics") else name
        d.press("escape")
    d.go.rules(PRESETS["Daifugo"], in_revolution=True)
    d.step()
    yield "rules-daifugo"
    d.press("escape")
    d.click("learn", "practice")
    yield "practice-empty"
    d.press("escape", "escape")
    d.click("daily")
    yield "daily-empty"
    d.press("escape", "f1")
    yield "keys"
    d.press("escape")
    for name, exercise in (("lesson", LESSONS[1]), ("puzzle", PUZZLES[5])):
        d.click("learn")
        d.click(exercise.id)
        yield name
        d.press("escape", "escape")


def table(d: Driver, players: int, long_names: bool = False) -> Iterator[str]:
    rules = replace(PRESETS["Party"], revolution=True)
    match = played(seats_of(players, long_names=long_names), 9, 3, rules, Goal("deals", 10))
    d.go.play(as_president(match).with_next_deal())
    d.until_needed()
    d.press("right")
    yield "exchange"
    for _ in range(2):
        d.take_turn()
        d.until_needed()
    d.press("right")
    yield "table"
    d.press("escape", "c", "h")
    yield "hint"
    d.press("c", "escape")
    for key, name in (
        ("l", "log"),
        (commands.LAST_PILE.keys[0], "last-pile"),
        ("s", "scores"),
        ("escape", "pause"),
    ):
        while name == "last-pile" and not d.offers("last-pile"):
            d.take_turn()
            d.until_needed()
        d.press(key)
        yield name
        d.press("escape")
    d.play_deal()
    yield "deal-result"
    d.press("return")
    yield "match-result"
    d.click("play-on")
    yield "play-on"
    d.click("cancel", "replay")
    d.press("o", *["right"] * 9)
    d.step(2)
    yield "replay"
    d.press("escape")


def review(d: Driver) -> Iterator[str]:
    """Follows `table`."""
    d.press("r", "o")
    d.step(2)
    yield "review"
    d.press("t")
    yield "practice"
    d.press("escape", "escape")


def hot_seat(d: Driver, players: int, long_names: bool = False) -> Iterator[str]:
    d.go.play(played(seats_of(players, 2, long_names), 0, 2, PRESETS["Lockout"]))
    for _ in range(3):
        d.until_needed()
        d.take_turn()
    d.until_needed()
    yield "cover"
    d.press("i")
    yield "who-looks"
    d.click(f"look:{next(seat for seat in (0, 1) if seat != d.table.session.turn)}")
    d.wait(1)
    yield "cover-out-of-turn"
    d.press("space")
    yield "looking"
    d.press("return", "g")
    d.click("remove:2", "add-player")
    yield "players"
    d.click("titles")
    yield "titles"
    d.click("cancel", "cancel")


def japanese(d: Driver, players: int, long_names: bool = False) -> Iterator[str]:
    d.go.play(played(seats_of(players, long_names=long_names), 0, 4, PRESETS["Daifugo"]))
    d.until_needed()
    d.press("right", "c")
    yield "daifugo"
    d.press("c", "f1")
    yield "keys-daifugo"
    d.press("escape")


def library(d: Driver) -> Iterator[str]:
    for seed in range(1, 8):
        d.services.library.new_file().save(played(seats_of(4 + seed % 2), 3, seed, goal=Goal("deals", 3)))
    friends = played(seats_of(6, 4), 2, 8, PRESETS["Tycoon"], Goal("deals", 3))
    d.services.library.new_file().save(friends.with_next_deal())
    d.services.library.flush()
    d.go.home()
    yield "title-continue"
    d.click("unfinished")
    yield "unfinished"
    d.press("escape")
    d.click("history")
    d.step(2)
    d.click("match:1")
    yield "history"
    d.press("delete")
    yield "confirm"
    d.press("escape", "escape")
    d.click("statistics")
    d.step(2)
    yield "statistics"
    d.click("group:0")
    yield "comparison"
    d.press("escape")


def waiting(d: Driver) -> Iterator[str]:
    d.click("history")
    with patch.object(d.services, "_run_errand", lambda errand: None):
        d.click("open-file")
    d.wait(0.5)
    yield "waiting"
    d.click("cancel", "open-file")
    yield "notice"
    d.press("escape", "escape")


def earlier_try(ago: int) -> Match:
    """The daily deal of some days ago, played on its day."""
    day = date.today() - timedelta(ago)
    match = daily_match(day)
    deals = played(match.seats, 1, match.seed or 0).deals
    return replace(match, deals=deals, daily=Daily(day, on_time=ago != 5, par=0))


def daily(d: Driver) -> Iterator[str]:
    for ago in (1, 2, 3, 5):
        d.services.library.new_file().save(earlier_try(ago))
    d.go.home()
    d.click("daily")
    yield "daily"
    d.press("return")
    d.until_needed()
    yield "daily-table"
    d.play_deal()
    d.wait(1)
    d.press("return")
    d.step(2)
    yield "daily-result"
    d.press("escape")
    d.wait(1)
    yield "title-tiles"


def note_mistakes(d: Driver, match: Match, count: int) -> None:
    """Saves a match, and calls the player's last few choices in it mistakes."""
    (file := d.services.library.new_file()).save(match)
    for number, view, _ in decisions(match.deals[0], 0)[-count:]:
        d.services.practice.note(
            Mistake(deal_key(match, 0), number, file.path.name, 0, cards_text(view.hand))
        )


def practice(d: Driver, players: int = 4, long_names: bool = False) -> Iterator[str]:
    note_mistakes(d, played(seats_of(players, long_names=long_names), 1, 5, goal=lineup.ONE_DEAL), 3)
    d.go.home()
    d.wait(1)
    yield "title-practice"
    d.click("practice")
    yield "practice-page"
    d.press("return")
    yield "mistake"
    d.take_turn()
    d.wait(1)
    yield "mistake-graded"
    d.press("escape")
    d.click("solve-puzzle")
    yield "fresh-puzzle"
    d.press("escape", "escape")


def reports(d: Driver, players: int, long_names: bool = False) -> Iterator[str]:
    data_dir, seats = d.services.data_dir, seats_of(players, long_names=long_names)
    for seed, deals in ((21, 1), (22, 2), (23, 13)):
        match = analysed(data_dir, played(seats, deals, seed, goal=Goal("deals", deals)))
        d.services.library.new_file().save(match)
    d.services.library.flush()
    for name, won in (
        ("report", match),
        (
            "report-friends",
            analysed(data_dir, played(seats_of(players, players, long_names), 1, 24, goal=lineup.ONE_DEAL)),
        ),
        ("report-bots", played(seats_of(players, 0, long_names), 1, 25, goal=lineup.ONE_DEAL)),
    ):
        d.go.match_result(won, d.go.back)
        d.step(2)
        yield name
        d.go.home()
    d.step(3)
    yield "title-rating"
    d.click("ladder")
    yield "ladder"
    d.press("escape")
    d.click("statistics")
    d.step(2)
    yield "statistics-rating"
    d.press("escape")


def everything(d: Driver, players: int, long_names: bool = False) -> Iterator[str]:
    yield from menus(d)
    yield from table(d, players, long_names)
    yield from review(d)
    yield from hot_seat(d, players, long_names)
    yield from japanese(d, players, long_names)
    yield from library(d)
    yield from waiting(d)
    yield from daily(d)
    yield from practice(d, players, long_names)
    yield from reports(d, players, long_names)
