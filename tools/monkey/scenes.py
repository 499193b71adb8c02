"""Where each spell of random input begins. Chance alone would rarely reach most of these."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from president_gui.coach.learn import curriculum
from president_gui.engine.rules import MAX_PLAYERS, MIN_PLAYERS, OPTIONS, PRESETS, Rules, rules_from
from president_gui.engine.scoring import CASUAL, Goal
from president_gui.record.campaign import ROAD
from president_gui.record.match import BOT_LEVELS, Match
from president_gui.session import lineup
from president_gui.session.daily import daily_match
from president_gui.storage.settings import SPEEDS
from president_gui.text import language
from president_gui.text.places import USUAL_TITLES
from president_gui.ui.core.languages import has_font
from tools import samples
from tools.driver import Driver

_SERIES = (curriculum.LESSONS, curriculum.STRATEGY_LESSONS, curriculum.VARIANT_LESSONS, curriculum.PUZZLES)
_FLAGS = ("large_text", "reduced_motion", "tracker", "auto_pass", "double_click", "four_colour", "by_suit")


def languages() -> list[str]:
    return list(filter(has_font, language.codes()))


def _rules(luck: random.Random) -> Rules:
    if luck.random() < 0.4:
        # A named card is as likely as all the option's other values together.
        pools = {
            option.name: luck.choice((option.choices, option.cards or option.choices)) for option in OPTIONS
        }
        return rules_from({name: luck.choice(pool).value for name, pool in pools.items()})
    return luck.choice(list(PRESETS.values()))


def _match(luck: random.Random, deals: int, goal: Goal, humans: int | None = None) -> Match:
    players = luck.randint(MIN_PLAYERS, MAX_PLAYERS)
    humans = luck.choice((0, 1, 1, 1, 2, min(3, players), players)) if humans is None else humans
    seats = samples.seats_of(players, humans, luck.random() < 0.3)
    match = samples.played(seats, deals, luck.randrange(1000), _rules(luck), goal)
    # The stronger bots take their seats only now, since they would be slow to play the earlier deals.
    seats = tuple(replace(seat, bot=seat.bot and luck.choice(BOT_LEVELS)) for seat in seats)
    match = samples.played_by(match, seats)
    return replace(match, quick_passes=luck.random() < 0.5, open_hands=luck.random() < 0.15)


def _click_one(d: Driver, luck: random.Random, *controls: str) -> None:
    """Through the keyboard, which also reaches what is scrolled out of sight."""
    d.step(2)
    if offered := list(filter(d.offers, controls)):
        d.app.top.focus = luck.choice(offered)
        d.press("return")
        d.app.top.focus = None if d.at_table else d.app.top.focus


def _table(d: Driver, luck: random.Random) -> None:
    match = _match(luck, luck.randint(1, 2), luck.choice((Goal("deals", 2), Goal("target", 30), CASUAL)))
    moves = len(match.deals[-1].actions)
    done = luck.choice((0, luck.randrange(moves), luck.randrange(moves), max(0, moves - 4)))
    d.go.play(match.with_last_deal(match.deals[-1].rewound(done)))
    if luck.random() < 0.3:
        _click_one(d, luck, "menu", "last-pile")
        _click_one(d, luck, "look", "change-goal", "players")
        _click_one(d, luck, "phones")


def _result(d: Driver, luck: random.Random) -> None:
    deals = luck.randint(1, 2)
    match = _match(luck, deals, Goal("deals", luck.randint(deals, 2)))
    d.go.play(samples.analysed(d.services.data_dir, match) if luck.random() < 0.7 else match)
    _click_one(d, luck, "review", "menu", "play-on", "scores")
    _click_one(d, luck, "replay", "players")


def _try_again(d: Driver, luck: random.Random) -> None:
    d.go.review(samples.analysed(d.services.data_dir, _match(luck, 1, lineup.ONE_DEAL, 1)), 0)
    _click_one(d, luck, "try-again")


def _setup(d: Driver, luck: random.Random) -> None:
    d.go.setup()
    if luck.random() < 0.5:
        d.step()
        d.click("seat:1:none")
    _click_one(d, luck, "groups", "portrait:0", "titles", "games")


def _house_rules(d: Driver, luck: random.Random) -> None:
    d.go.games(_rules(luck), USUAL_TITLES, luck.randint(MIN_PLAYERS, MAX_PLAYERS), lambda rules: None)
    if luck.random() < 0.7:
        _click_one(d, luck, "own-rules")
        _click_one(d, luck, "group:twos_clear", "group:exchange")
        _click_one(d, luck, "save-preset", "top_card", "first_lead")


def _exercise(d: Driver, luck: random.Random) -> None:
    d.go.learn()
    d.go.exercise(luck.choice(luck.choice(_SERIES)))


def _daily(d: Driver, luck: random.Random) -> None:
    ago = luck.choice((0, 0, 1, 5, 40))
    if luck.random() < 0.5:
        d.go.play(daily_match(date.today() - timedelta(ago)))
    else:
        d.go.play(samples.earlier_try(ago))  # which goes on to its page


def _practice(d: Driver, luck: random.Random) -> None:
    samples.note_mistakes(d.services, _match(luck, 1, lineup.ONE_DEAL, 1), 2)
    d.go.practice()
    _click_one(d, luck, "retry-mistakes", "solve-puzzle")


def _campaign(d: Driver, luck: random.Random) -> None:
    venue = luck.choice(ROAD)
    match = samples.campaign_match(venue, luck.randrange(4))
    moves = len(match.deals[-1].actions)
    done = luck.choice((0, luck.randrange(moves), moves))
    d.go.play(match.with_last_deal(match.deals[-1].rewound(done)))
    if luck.random() < 0.5:
        d.go.road() if luck.random() < 0.8 else d.go.ending(match)


def _records(d: Driver, luck: random.Random) -> None:
    match = _match(luck, 1, lineup.ONE_DEAL, 2)
    d.services.library.new_file().save(match)
    d.services.library.flush()
    open_dialog = luck.choice((d.go.merge_record, d.go.separate_record))
    d.go.statistics()
    open_dialog(match.names[0], match.names[1:3], lambda name: None)


def _menu(d: Driver, luck: random.Random) -> None:
    _click_one(d, luck, "history", "settings", "friends", "rules", "unfinished")
    _click_one(d, luck, "statistics", "about")


_SCENES: dict[Callable[[Driver, random.Random], None], int] = {
    _table: 8,
    _result: 3,
    _menu: 4,
    _records: 1,
    _setup: 2,
    _exercise: 2,
    _daily: 2,
    _practice: 2,
    _try_again: 1,
    _house_rules: 2,
    _campaign: 3,
}


def change_scene(d: Driver, luck: random.Random) -> None:
    """From the title screen."""
    d.services.set_language(luck.choice(languages()))
    d.services.set_speed(luck.choice((*SPEEDS, "fast", "fast")))
    d.services.store.update(**{flag: luck.random() < 0.5 for flag in _FLAGS})
    luck.choices(list(_SCENES), list(_SCENES.values()))[0](d, luck)
    d.step()
