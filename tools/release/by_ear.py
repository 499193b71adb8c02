"""Plays a deal through AT-SPI alone, with no key, pointer or picture, and checks what was announced.

`python -m tools.release.by_ear` checks the executable, and with `--checkout` the source.
"""

import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from president_gui.record.match import Match
from president_gui.text.narration import narrate
from tools.release import DIST, ROOT, trace
from tools.release.atspi import Client, Element, accessibility_bus
from tools.release.desktop import Desktop, virtual_desktop
from tools.release.game import Game, Launcher, running
from tools.release.steps import require

_TABLE = "--seats human,medium,medium,medium --deals 1 --seed 7 --speed instant --window 1024x600"
_MY_TURN, _OVER = "Your turn.", "The deal is over"


def _press(game: Game, client: Client, role: str, fits: Callable[[Element], object]) -> Element:
    client.click(element := game.wait_for(f"a {role} to press", lambda: client.find(role, fits)))
    return element


def _play(game: Game, client: Client) -> int:
    """Sheds the lowest playable cards at each turn. The table makes forced passes itself."""
    turns = 0

    def news() -> bool:
        return client.heard().count(_MY_TURN) > turns or _OVER in client.heard()

    while game.wait_for("a turn or the result", news) and _OVER not in client.heard():
        turns += 1
        card = _press(game, client, "check box", lambda each: each.description == "Playable")
        game.wait_for(f"the {card.name} to be selected", partial(client.is_checked, card))
        _press(game, client, "button", lambda each: each.name.startswith("Play "))
    return turns


def _finished(match: Match | None) -> Match | None:
    return match if match and match.results else None


def missing(match: Match, heard: str) -> str | None:
    """The first event of the deal that was not announced in its place."""
    for event in match.deals[0].state.view(0).events:
        _, found, heard = heard.partition(words := narrate(event, match.shown_names, 0))
        if not found:
            return words
    return None


def check_by_ear(launcher: Launcher, desktop: Desktop) -> None:
    with accessibility_bus() as client, tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "trace.txt")
        environment = {**launcher.environment, **client.environment}
        with running(Launcher(trace.traced(launcher.command, log), environment), _TABLE, desktop) as game:
            turns = _play(game, client)
            result = game.wait_for("the result", lambda: client.find("dialog", lambda each: each.name))
            _press(game, client, "button", lambda each: each.name == "Match result")
            game.wait_for("the standings", lambda: "Play again: press Enter." in client.heard())
            match = game.wait_for("the saved result", lambda: _finished(game.match()))
            lost = missing(match, client.heard())
            require(not lost, f"“{lost}” was not announced in its place:\n{client.heard()}")
            game.close()
        found = trace.objections(log.read_text(encoding="utf-8"), [], buses=client.folder)
        require(not found, "\n".join(["The game reached beyond the display and the buses:", *found]))
    events = len(match.deals[0].state.events)
    print(f"Played {turns} turns through AT-SPI alone, and heard all {events} events: {result.name}.")


if __name__ == "__main__":
    checkout = Launcher([sys.executable, "-m", "president_gui"], {"PYTHONPATH": str(ROOT)})
    with virtual_desktop() as screen:
        check_by_ear(checkout if "--checkout" in sys.argv else Launcher([DIST / "President"]), screen)
