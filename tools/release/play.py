"""Plays the game in a real window with real key presses. Run by itself, it plays the checkout.

Each step waits for something that can be seen from outside, so a slow machine only takes longer.
"""

import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from president_gui.engine import Deal
from president_gui.engine.cards import RANKS
from president_gui.record.match import Match
from tools.release import ROOT
from tools.release.desktop import Desktop, virtual_desktop
from tools.release.game import Game, Launcher, running
from tools.release.steps import Failure, require

_TABLE = "--seed 7 --speed instant --window 1024x600"
_WAITS = (15, 30, 60, 240)  # seconds before keys that seem to have been lost are pressed again
_STILL = 1.0


def keys_for(deal: Deal) -> list[str]:
    """The keys for the human in seat 0 to shed their lowest cards. The table makes forced passes itself."""
    ranks = [action.ranks for action in deal.legal_actions() if action.cards] if deal.turn == 0 else []
    if not ranks:
        return []
    lowest = min(ranks)
    presses = lowest if deal.view(0).table.debts else lowest[:1]
    return [*(RANKS[rank].lower() for rank in presses), "Return"]


def _progress(match: Match | None) -> tuple[int, int] | None:
    return (len(match.deals), len(match.deals[-1].actions)) if match and match.deals else None


def _insist(game: Game, what: str, press: Callable[[bool], object], done: Callable[[], object]) -> None:
    for seconds in _WAITS:
        press(seconds != _WAITS[0])
        if game.watch(done, seconds):
            return
    raise Failure(f"Waited in vain for {what}.")


def _wait_until_still(game: Game) -> None:
    """No file tells that a dialog has opened, but the picture then stops changing."""
    picture, since = b"", 0.0

    def still() -> bool:
        nonlocal picture, since
        if (now := game.desktop.picture()) != picture:
            picture, since = now, time.monotonic()
        return time.monotonic() - since > _STILL

    game.watch(still, _WAITS[0], every=0.2)


def _advance(game: Game, match: Match) -> None:
    deal = match.deals[-1].state

    def press(again: bool) -> None:
        if deal.turn is None:
            _wait_until_still(game)
            game.desktop.press("Return")
        elif keys := keys_for(deal):
            game.desktop.press(*keys)

    _insist(game, "the next move", press, lambda: _progress(game.match()) != _progress(match))


def play_match(game: Game) -> Match:
    game.wait_for("the first deal", lambda: _progress(game.match()))
    while (match := game.wait_for("the match file", game.match)).winner is None:
        _advance(game, match)
    return match


def review(game: Game) -> None:
    def press(again: bool) -> None:
        if again:
            game.desktop.press("Escape")  # back to the result from whatever the last R opened
        _wait_until_still(game)
        game.desktop.press("r")

    reviewed = game.data_dir / "accuracy.jsonl"
    _insist(game, "the review", press, lambda: reviewed.is_file() and reviewed.stat().st_size)


def check_deal(launcher: Launcher, desktop: Desktop) -> None:
    with running(launcher, f"--seats human,easy,medium --deals 1 {_TABLE}", desktop) as game:
        match = play_match(game)
        game.close()
    print(f"Played a deal of {len(match.deals[0].actions)} moves in a real window.")


def check_match(launcher: Launcher, desktop: Desktop) -> None:
    """Two deals, for the exchange between them, against the bots that think in a worker process."""
    with running(launcher, f"--seats human,hard,expert,medium --deals 2 {_TABLE}", desktop) as game:
        match = play_match(game)
        require(game.workers(), "No worker is running, so the bots thought in the window's process.")
        review(game)
        game.close()
    moves = sum(len(deal.actions) for deal in match.deals)
    print(f"Played a match of {moves} moves, reviewed its last deal and closed, leaving no process.")


def check_moved(executable: Path, desktop: Desktop) -> None:
    """Moved at the title screen, before the table, the bots or the coach have been imported."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(executable, folder))
        with running(Launcher([copy]), f"--deals 1 {_TABLE}", desktop) as game:
            copy.rename(copy.with_name("Moved"))
            _insist(game, "the first deal", lambda _: desktop.press("Return"), game.match)
            play_match(game)
            review(game)
            game.close()
    print("Moved the executable while it ran, then played and reviewed a deal.")


def check_stopped_worker(launcher: Launcher, desktop: Desktop) -> None:
    with running(launcher, f"--seats expert,expert,expert --deals 1 {_TABLE}", desktop) as game:
        game.wait_for("a bot's move", lambda: (_progress(game.match()) or (0, 0))[1])
        stopped = game.wait_for("a worker", game.workers)[0]
        stopped.suspend()
        replacement = game.wait_for("another worker", lambda: [w for w in game.workers() if w != stopped])[0]
        game.wait_for("the end of the deal", lambda: (match := game.match()) and match.results)
        replacement.suspend()
        game.close()
    print("Stopped the worker: play went on. Stopped the next one: quitting left no process.")


def check_kill(launcher: Launcher, desktop: Desktop) -> None:
    with running(launcher, f"--seats expert,expert,expert --deals 99 {_TABLE}", desktop) as game:
        game.wait_for("a bot's move", lambda: (_progress(game.match()) or (0, 0))[1])
        workers = game.wait_for("a worker", game.workers)
        # The window's process is the one with threads that is not a worker; the others only wait on it.
        others = [process for process in game.processes() if process not in workers]
        max(others, key=lambda process: process.num_threads()).kill()
        game.require_gone()
    print("Killed the game in mid-match, and its worker ended too.")


if __name__ == "__main__":
    with virtual_desktop() as screen:
        check_deal(Launcher([sys.executable, "-m", "president_gui"], {"PYTHONPATH": str(ROOT)}), screen)
