"""Redraws the pictures in docs/images by playing the real app. Run `python -m tools.screenshots`."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from president_gui.bots import make_bot
from president_gui.engine.cards import RANKS
from president_gui.engine.deal import Deal
from president_gui.engine.events import Revolution
from president_gui.engine.rules import PRESETS
from president_gui.record.campaign import ROAD
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.text import language
from president_gui.text.rules import titles_for
from president_gui.ui.geometry import MIN_WINDOW
from tools import samples, tour
from tools.driver import Driver

IMAGES = Path(__file__).parents[1] / "docs" / "images"
_SEATS = lineup.named_seats([None, "expert", "hard", "expert", "medium"])
_FILM_SECONDS, _FILM_RATE = 14, 20


def _is_lively(deal: Deal) -> bool:
    """The human can answer a pair with two court cards, with much to see around the table."""
    table = deal.table
    if deal.turn != 0 or len(table.pile) < 2 or not (all(table.counts) and table.passed and table.last_pile):
        return False
    answer = deal.legal_actions()[0].cards
    courts = [card for card in deal.hands[0] if card.rank in (RANKS.index("J"), RANKS.index("Q"))]
    return len(answer) == 2 and list(answer) == courts


def _lively_match() -> Match:
    for seed in count():
        match = samples.played_by(samples.played(samples.seats_of(len(_SEATS)), 3, seed), _SEATS)
        for number, deal in enumerate(match.deals[-1].positions()):
            if _is_lively(deal):
                return match.with_last_deal(match.deals[-1].rewound(number))
    raise AssertionError


def scenes(d: Driver) -> Iterator[str]:
    d.go.play(_lively_match())
    d.press("right")
    yield "table"
    for seed in count():
        d.go.play(samples.played(samples.seats_of(5), 1, seed))
        d.step()
        d.press("r")
        if "Blunder" in d.text and "unseen cards could beat" in d.text:
            break
    yield "review"
    for venue in ROAD[:4]:
        d.services.library.new_file().save(samples.campaign_win(venue))
    d.go.road()
    yield "road"
    d.go.home()
    d.click("new-match", "games", "preset:Daifugo")
    yield "house-rules"


def _revolution() -> Match:
    """The human is about to reverse the order, and has a few turns left after that."""
    for seed in count():
        match = samples.played_by(samples.played(samples.seats_of(4), 2, seed, PRESETS["Tycoon"]), _SEATS[:4])
        found = samples.before_event(match, lambda event: isinstance(event, Revolution) and event.seat == 0)
        if (
            found
            and 7 <= len(found[0].deals[-1].state.hands[0]) <= 9
            and found[0].deals[-1].state.table.counts[1] > 3
        ):
            return replace(found[0], titles=titles_for(found[0].rules))
    raise AssertionError


def film(folder: Path, path: Path) -> None:
    """Real play at normal speed, with the medium bot's choice of cards after the first move."""
    d = Driver(folder, _revolution(), (1600, 900), "normal")
    d.wait(2)
    frames: list[Image.Image] = []

    def shoot(seconds: float) -> None:
        for _ in range(round(seconds * _FILM_RATE)):
            d.step(dt=1 / _FILM_RATE)
            frames.append(Image.frombytes("RGB", d.app.window.surface.get_size(), d.pixels()).reduce(2))

    session = d.table.session
    action = max(session.view.legal_actions(), key=lambda each: len(each.cards))
    while len(frames) < _FILM_SECONDS * _FILM_RATE and d.at_table:
        shoot(0.6)
        if session.view.my_turn and not d.table.stage.busy and not session.passes_itself(True):
            action = action if len(frames) < _FILM_RATE else make_bot("medium", 0).choose(session.view)
            for card in action.cards:
                if card not in d.table.turn.selection.cards:
                    d.table.turn.click_card(card)
            shoot(0.7)
            d.press("return" if action.cards else "p")
    d.close()
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=1000 // _FILM_RATE, quality=70)


def _save(d: Driver, path: Path) -> None:
    d.post(pygame.WINDOWLEAVE)
    d.step(30)
    pygame.image.save(d.app.window.surface, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tour", type=Path, metavar="FOLDER", help="every screen instead, at its tightest")
    parser.add_argument("--language", nargs="+", default=["en"], choices=language.codes(), help="for --tour")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    (args.tour or IMAGES).mkdir(parents=True, exist_ok=True)
    for code in args.language if args.tour else ["en"]:
        with tempfile.TemporaryDirectory() as folder:
            d = Driver(Path(folder), size=MIN_WINDOW if args.tour else (1600, 900), language=code)
            if args.tour:
                d.services.store.update(large_text=True)
                for number, name in enumerate(tour.everything(d, 5)):
                    d.step(2, 0.2)
                    pygame.image.save(d.app.window.surface, args.tour / f"{code}-{number:02}-{name}.png")
            else:
                for name in scenes(d):
                    _save(d, IMAGES / f"{name}.png")
            d.close()
    if not args.tour:
        with tempfile.TemporaryDirectory() as folder:
            film(Path(folder), IMAGES / "play.webp")


if __name__ == "__main__":
    main()
