"""Plays one of our bots on a contest server on this computer, and prints its points a game."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import closing

from president_gui.bots.arena import bot_named
from president_gui.bots.bot import EntrantError, WeightsError

from .client import BATCH, Result, play, points_a_game
from .protocol import HOST, Connection, ContestError

_PROGRESS_EVERY = 5 * BATCH


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.contest", description=__doc__, allow_abbrev=False)
    parser.add_argument("bot", help="any name that the arena knows")
    parser.add_argument("--port", type=_port, required=True, help=f"the server's port on {HOST}")
    parser.add_argument("--seed", type=int, default=2718, help="the bot's own; the server deals the cards")
    parser.add_argument("--patience", type=float, default=300, help="seconds to wait for the server")
    args, results, status = parser.parse_args(arguments), list[Result](), 0
    try:
        bot = bot_named(args.bot, args.seed)
        with closing(Connection(args.port, max(args.patience, 0.001))) as connection:
            for result in play(connection, args.bot, bot):
                results.append(result)
                for action in result.refused:
                    print(f"In game {len(results)} the server took '{action}' as a pass.", file=sys.stderr)
                if len(results) % _PROGRESS_EVERY == 0:
                    print(_summary(results), file=sys.stderr)
    except (ContestError, EntrantError, WeightsError) as error:
        print(error, file=sys.stderr)
        status = 1
    except KeyboardInterrupt:
        status = 130
    if results:
        print(_summary(results))
    return status or int(any(result.refused for result in results))


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 1 << 16):
        raise argparse.ArgumentTypeError(f"give a number from 1 to 65535; the host is always {HOST}")
    return int(text)


def _summary(results: Sequence[Result]) -> str:
    points, margin = points_a_game(results)
    interval = "" if margin is None else f" ± {margin:.2f}"
    refused = sum(len(result.refused) for result in results)
    return (
        f"Games: {len(results):,}. Points a game (par 3): {points:.2f}{interval}. Plays refused: {refused}."
    )


if __name__ == "__main__":
    sys.exit(main())
