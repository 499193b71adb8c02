"""Plays a bot through a server's games, and sums up how it did."""

from collections.abc import Iterator, Sequence
from math import ceil
from statistics import NormalDist, mean
from typing import NamedTuple

from president_gui.bots.arena import Estimate, estimate
from president_gui.bots.bot import Bot
from president_gui.engine.actions import PASS, Action

from . import protocol
from .protocol import PLAYERS, Connection, cards_in, state_in
from .seat import Seat

BATCH = 20  # games; ranks carry over from one to the next, so single games are not independent
_Z_95 = NormalDist().inv_cdf(0.975)


class Result(NamedTuple):
    points: int  # from 5 for first place down to 1
    refused: tuple[Action, ...]  # plays that the server took as passes


def play(connection: Connection, name: str, bot: Bot) -> Iterator[Result]:
    player, outcome = connection.join(name), protocol.NEXT_GAME
    while outcome == protocol.NEXT_GAME:
        result, outcome = _play_game(connection, player, bot)
        yield result


def _play_game(connection: Connection, player: int, bot: Bot) -> tuple[Result, int]:
    grid, refused = connection.grid(), []
    seat = Seat(player, state_in(grid), protocol.previous_in(grid), cards_in(grid))
    if seat.view.my_turn:
        gift = bot.choose(seat.view)
        connection.send(protocol.grid_of(gift))
        seat.give_back(gift.cards)
    grid = connection.grid()
    seat.open_play(state_in(grid), cards_in(grid))
    while True:
        seat.check(state_in(grid), cards_in(grid))
        if (action := _follow_turn(connection, seat, bot)) != PASS:
            refused.append(action)
        if (outcome := connection.number()) != protocol.GAME_GOES_ON:
            return Result(PLAYERS - _place(seat), tuple(refused)), outcome
        grid = connection.grid()


def _follow_turn(connection: Connection, seat: Seat, bot: Bot) -> Action:
    """Returns the bot's action if it came to nothing, which only the counts of cards show for certain."""
    action, table = PASS, seat.view.table
    assert table.turn is not None
    if seat.view.my_turn:
        action = bot.choose(seat.view)
        connection.send(protocol.grid_of(action))
        connection.number()  # a verdict, which condemns most passes too
    grid = connection.grid()
    if state_in(grid).counts == table.counts:
        seat.see_pass(table.turn)
        return action
    seat.see_play(table.turn, protocol.play_in(grid))
    return PASS


def _place(seat: Seat) -> int:
    """After twenty passes in a row the server draws lots unseen, which counts as the middle free place."""
    places = seat.view.table.places
    if (place := places[seat.number]) is not None:
        return place
    return ceil(mean(free for free in range(PLAYERS) if free not in places))


def points_a_game(results: Sequence[Result]) -> Estimate:
    """With a 95% interval over batches, if there are at least three."""
    batches = [results[start : start + BATCH] for start in range(0, len(results), BATCH)]
    points, margin = estimate([sum(game.points for game in batch) for batch in batches], [*map(len, batches)])
    if margin is None or len(batches) < 3:
        return Estimate(points, None)
    return Estimate(points, margin * _student_widening(len(batches) - 1))


def _student_widening(freedom: int) -> float:
    """Student's t over the normal quantile, by the Cornish-Fisher series: half an hour is few batches."""
    z2 = _Z_95**2
    terms = (z2 + 1) / 4, (5 * z2**2 + 16 * z2 + 3) / 96, (3 * z2**3 + 19 * z2**2 + 17 * z2 - 15) / 384
    return 1 + sum(term / freedom**power for power, term in enumerate(terms, start=1))
