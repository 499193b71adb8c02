"""Visits every screen, pausing at each. The layout tests and the screenshots both walk it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from unittest.mock import patch

from president_gui.coach.learn.curriculum import LESSONS, PUZZLES
from president_gui.engine.actions import Action
from president_gui.engine.events import Cleared, Event, Fell, Revolution, WentOut
from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import Goal
from president_gui.record.campaign import PLAYER, ROAD
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.text.rules import option_groups, titles_for
from president_gui.ui import commands
from tools.driver import Driver, HeldWorker
from tools.samples import (
    analysed,
    as_president,
    before_event,
    campaign_match,
    campaign_win,
    earlier_try,
    note_mistakes,
    played,
    seats_of,
)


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
    d.click("games")
    yield "games"
    d.click("more-games", "preset:Contest")
    yield "more-games"
    d.click("own-rules")
    for first, *_ in option_groups().values():
        d.click(f"group:{first}")
        yield f"own-rules-{first}"
    d.click("first_lead")
    yield "pick-card"
    d.click("cancel", "done")
    yield "setup-contest"
    d.click("seat:1:none", "seat:2:none")
    yield "setup-friends"
    _scroll(d, "match-options")
    yield "setup-friends-more"
    d.press("page up", "page up")
    d.click("games", "preset:Party", "own-rules", "group:equal_rank", "runs:above")
    d.click("save-preset")
    d.type("Friday night")
    yield "save-preset"
    d.press("return", "escape")
    yield "own-game"
    d.press("escape", "escape")
    for way in (("learn",), ("rules",), ("friends",), ("settings", "about"), ("history", "statistics")):
        for name in way:
            d.click(name)
            d.step(2)
            yield f"{name}-empty" if "history" in way else name
        d.press(*["escape"] * len(way))
    d.go.rules(PRESETS["Daifugo"], reversed=True, titles=titles_for(PRESETS["Daifugo"]))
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
    d.services.toast.clear()
    d.redraw()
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
    d.click("menu")
    yield "deal-menu"
    d.click("replay")
    d.press("o", *["right"] * 9)
    d.step(2)
    yield "replay"
    d.press("escape", "escape", "return")
    yield "match-result"
    d.click("play-on")
    yield "play-on"
    d.click("cancel")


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
    d.go.new_name(d.table.session.names[0], d.table.session.names[1], lambda takes_over: None)
    yield "new-name"
    d.go.back()
    d.step()
    d.click("titles")
    yield "titles"
    d.click("cancel", "phones")
    d.step()
    yield "join"
    d.click("help")
    yield "join-help"
    d.click("done", "menu", "change-goal")
    yield "change-goal"
    d.press("escape")


def japanese(d: Driver, players: int, long_names: bool = False) -> Iterator[str]:
    d.go.play(played(seats_of(players, long_names=long_names), 0, 4, PRESETS["Daifugo"]))
    d.until_needed()
    d.press("right", "c")
    yield "daifugo"
    d.press("c", "f1")
    yield "keys-daifugo"
    d.press("escape")


def regional(d: Driver, players: int, long_names: bool = False) -> Iterator[str]:
    """Shown spare cards on a short deck, and the order reversed by a jack."""
    rules = replace(PRESETS["German"], spare_cards="shown", jack_back=True, jokers="one", top_card="QH")
    match = played(seats_of(players, long_names=long_names), 1, 1, rules, Goal("deals", 2))
    deal = match.deals[-1]
    turns = (deal.rewound(done) for done in range(len(deal.actions)))
    turn = next(each for each in turns if each.state.table.jack_back and each.state.turn == 0)
    d.services.store.update(tracker=True, auto_pass=False)
    d.go.play(match.with_last_deal(turn))
    d.until_needed()
    yield "jack-back"
    d.press("r")
    yield "rules-german"
    d.press("escape")
    d.services.store.update(tracker=False, auto_pass=True)


def two_players(d: Driver, long_names: bool = False) -> Iterator[str]:
    match = played(seats_of(2, long_names=long_names), 1, 3, PRESETS["Tycoon"], Goal("deals", 2))
    d.go.play(replace(match, titles=titles_for(match.rules)).with_next_deal())
    d.until_needed()
    yield "two-players"
    d.play_deal()
    yield "two-players-result"
    d.click("menu", "replay")
    d.press("o", *["right"] * 5)
    d.step(2)
    yield "two-players-replay"
    d.press("escape", "escape", "return")
    d.wait(1)
    yield "two-players-report"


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
    d.press("escape")
    d.click("statistics")
    d.step(2)
    yield "statistics"
    d.click("group:0")
    yield "comparison"
    d.click("player:1", "merge")
    yield "merge"
    d.click("record:0", "accept")
    d.step(2)
    d.services.toast.clear()
    yield "statistics-merged"
    d.click("separate")
    yield "separate"
    d.click("accept")
    d.services.toast.clear()
    d.press("escape", "escape")


def waiting(d: Driver) -> Iterator[str]:
    d.click("history")
    with patch.object(d.services, "workers", d.services.workers._replace(threads=HeldWorker())):
        d.click("open-file")
    d.wait(0.5)
    yield "waiting"
    d.click("cancel", "open-file")
    yield "notice"
    d.press("escape", "escape")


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


def practice(d: Driver, players: int = 4, long_names: bool = False) -> Iterator[str]:
    note_mistakes(d.services, played(seats_of(players, long_names=long_names), 1, 5, goal=lineup.ONE_DEAL), 3)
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
    d.click("history", "statistics")
    d.step(2)
    yield "statistics-rating"
    d.press("escape", "escape")


def campaign(d: Driver) -> Iterator[str]:
    d.go.road()
    d.step(2)
    yield "road-new"
    for venue in ROAD[:-1]:
        d.services.library.new_file().save(campaign_win(venue))
    d.go.road()
    d.step(2)
    for venue in ROAD:
        d.click(f"table:{venue.id}")
        yield f"road-{venue.id}"
    reversal = first_moment(MOMENTS["revolution"])
    d.go.play(reversal[0].after(reversal[1]))
    d.until_needed()
    yield "campaign-reversed"
    d.go.play(campaign_match(ROAD[-1], 1, 0))
    d.step()
    yield "campaign-table"
    d.go.play(campaign_win(ROAD[-1]))
    d.step(3)
    yield "campaign-result"
    d.press("return")
    yield "ending"
    d.go.home()
    d.step(3)
    yield "title-campaign"
    d.click("settings")
    d.step(2)
    yield "settings-rewards"
    d.press("escape")


MOMENTS: dict[str, Callable[[Event], bool]] = {
    "revolution": lambda event: isinstance(event, Revolution) and event.reversed and event.seat == PLAYER,
    "cut": lambda event: isinstance(event, Cleared) and (event.cause, event.seat) == ("eight", PLAYER),
    "first-out": lambda event: isinstance(event, WentOut) and (event.place, event.seat) == (0, PLAYER),
    "downfall": lambda event: isinstance(event, Fell) and event.seat != PLAYER,
}


def first_moment(wanted: Callable[[Event], bool]) -> tuple[Match, Action]:
    """A match at the palace, and the action that brings such an event."""
    return next(filter(None, (before_event(campaign_match(ROAD[-1], seed, 2), wanted) for seed in count())))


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
    yield from campaign(d)
    yield from regional(d, players, long_names)
    yield from two_players(d, long_names)
