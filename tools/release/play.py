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
from president_gui.engine.cards import JOKER, RANKS
from president_gui.engine.rules import PRESETS, Rules, house_options
from president_gui.record.match import Match
from president_gui.text import language, say
from president_gui.ui import commands, theme
from president_gui.ui.geometry import scale_for
from tools.release import DATA, ROOT, reading
from tools.release.desktop import Desktop, virtual_desktop
from tools.release.game import Game, Launcher, running
from tools.release.steps import Failure, require

_SIZE = (1024, 600)
_WINDOW = "--window {}x{}".format(*_SIZE)
_TABLE = f"--seed 7 --speed instant {_WINDOW}"
_TYCOON = PRESETS["Tycoon"]
_WAITS = (15, 30, 60, 240)  # seconds before keys that seem to have been lost are pressed again
_STILL = 1.0
_READING = 1.0  # seconds between looks for words, which take the processor from the game


def rule_flags(rules: Rules) -> str:
    return " ".join(f"--rule {each.name}={each.chosen(rules).word}" for each in house_options(rules))


def keys_for(deal: Deal) -> list[str]:
    """The keys for the human in seat 0 to shed their lowest cards. The table makes forced passes itself."""
    ranks = [action.ranks for action in deal.legal_actions() if action.cards] if deal.turn == 0 else []
    if not ranks:
        return []
    lowest = min(ranks)
    presses = lowest if deal.view(0).table.debts else lowest[:1]
    return [*(commands.JOKER.keys[0] if rank == JOKER else RANKS[rank].lower() for rank in presses), "Return"]


def _progress(match: Match | None) -> tuple[int, int] | None:
    return (len(match.deals), len(match.deals[-1].actions)) if match and match.deals else None


def _wait_for_a_move(game: Game) -> None:
    game.wait_for("a bot's move", lambda: (_progress(game.match()) or (0, 0))[1])


def _shows(game: Game, text: str, style: theme.Style) -> bool:
    return reading.shows(game.desktop.screenshot(), text, style.face, round(style.size * scale_for(_SIZE)))


def _insist(
    game: Game, what: str, press: Callable[[bool], object], done: Callable[[], object], every: float = 0.05
) -> None:
    for seconds in _WAITS:
        press(seconds != _WAITS[0])
        if game.watch(done, seconds, every):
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


def play_match(game: Game, keep: bool = False) -> Match:
    game.wait_for("the first deal", lambda: _progress(game.match()))
    while (match := game.wait_for("the match file", game.match)).winner is None:
        deal = match.deals[-1].state
        if keep and deal.turn == 0 and deal.view(0).to_beat:
            _wait_until_still(game)
            game.desktop.keep("table")
            keep = False
        _advance(game, match)
    return match


def review(game: Game, match: Match) -> None:
    """Judged by the screen, since the coach grades every deal and saves that whether or not it is shown."""

    def press(again: bool) -> None:
        if again:
            game.desktop.press("Escape")  # back to the result from whatever the last R opened
        _wait_until_still(game)
        game.desktop.press("r")

    heading = say("Review of deal {number}", number=len(match.deals))
    _insist(game, "the review", press, lambda: _shows(game, heading, theme.HEADING), _READING)
    game.wait_for(
        "a graded move", lambda: _shows(game, say("Where you could expect to finish"), theme.LABEL), _READING
    )
    _wait_until_still(game)


def _require_launchers_class(desktop: Desktop) -> None:
    window = desktop.window()
    _, name = (window and window.get_wm_class()) or ("", "")
    entry = (DATA / "president.desktop").read_text(encoding="utf-8").splitlines()
    require(
        f"StartupWMClass={name}" in entry, f"The window's class is {name!r}, which is not its launcher's."
    )


def check_deal(launcher: Launcher, desktop: Desktop) -> None:
    with running(launcher, f"--seats human,easy,medium --deals 1 {_TABLE}", desktop) as game:
        _require_launchers_class(desktop)
        match = play_match(game)
        game.close()
    print(f"Played a deal of {len(match.deals[0].actions)} moves in a real window.")


def check_match(launcher: Launcher, desktop: Desktop) -> None:
    """Two deals, for the exchange between them, against the bots that think in a worker process."""
    rules = rule_flags(_TYCOON)
    with running(launcher, f"--seats human,hard,expert,medium --deals 2 {rules} {_TABLE}", desktop) as game:
        match = play_match(game, keep=True)
        require(match.rules == _TYCOON, "The match was not played by the rules of Tycoon.")
        require(game.workers(), "No worker is running, so the bots thought in the window's process.")
        _wait_until_still(game)
        desktop.keep("result")
        review(game, match)
        desktop.keep("review")
        game.close()
    moves = sum(len(deal.actions) for deal in match.deals)
    print(f"Played a Tycoon match of {moves} moves, reviewed its last deal and closed, leaving no process.")


def check_self_test(launcher: Launcher, desktop: Desktop) -> None:
    with tempfile.TemporaryDirectory() as home:
        game = Game(launcher, "--self-test", desktop, Path(home).resolve())
        try:
            game.require_success()
            require(not game.data_dir.exists(), "The self-test touched the player's data.")
        except Failure as failure:
            raise Failure(f"{game.printed()}\n{failure}") from None
        finally:
            game.kill()
    print("Its self-test passed.")


def check_language(launcher: Launcher, desktop: Desktop) -> None:
    english = say("Learn")
    with language.speaking(language.load("de")):
        german = say("Learn")
    require(
        german != english, f"The German catalogue lacks {english!r}, so the title screen would prove nothing."
    )
    with running(launcher, f"--language de {_WINDOW}", desktop) as game:
        game.wait_for(f"the word {german}", lambda: _shows(game, german, theme.NAME), _READING)
        _wait_until_still(game)
        desktop.keep("german")
        game.close()
    print("With --language de, the title screen is in German.")


def check_moved(executable: Path, desktop: Desktop) -> None:
    """Moved at the title screen, before the table, the bots or the coach have been imported."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(executable, folder))
        with running(Launcher([copy]), f"--deals 1 {_TABLE}", desktop) as game:
            copy.rename(copy.with_name("Moved"))
            _insist(game, "the first deal", lambda _: desktop.press("Return"), game.match)
            review(game, play_match(game))
            game.close()
    print("Moved the executable while it ran, then played and reviewed a deal.")


def check_stopped_worker(launcher: Launcher, desktop: Desktop) -> None:
    with running(launcher, f"--seats expert,expert,expert --deals 1 {_TABLE}", desktop) as game:
        _wait_for_a_move(game)
        stopped = game.wait_for("a worker", game.workers)[0]
        stopped.suspend()
        replacement = game.wait_for("another worker", lambda: [w for w in game.workers() if w != stopped])[0]
        game.wait_for("the end of the deal", lambda: (match := game.match()) and match.results)
        replacement.suspend()
        game.close()
    print("Stopped the worker: play went on. Stopped the next one: quitting left no process.")


def check_kill(launcher: Launcher, desktop: Desktop) -> None:
    with running(launcher, f"--seats expert,expert,expert --deals 99 {_TABLE}", desktop) as game:
        _wait_for_a_move(game)
        workers = game.wait_for("a worker", game.workers)
        # The window's process is the one with threads that is not a worker; the others only wait on it.
        others = [process for process in game.processes() if process not in workers]
        max(others, key=lambda process: process.num_threads()).kill()
        game.require_gone()
    print("Killed the game in mid-match, and its worker ended too.")


if __name__ == "__main__":
    with virtual_desktop() as screen:
        check_deal(Launcher([sys.executable, "-m", "president_gui"], {"PYTHONPATH": str(ROOT)}), screen)
