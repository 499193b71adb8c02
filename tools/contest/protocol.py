"""Version 20070 of the contest's protocol: big-endian 32-bit numbers, alone or in grids of 8 by 15.

Rows 0 to 3 of a grid are the suits and columns 1 to 13 the ranks. Row 4 is for a joker that has no such
cell, and rows 5 and 6 describe the table. Players have fixed numbers, but change seats between games.
"""

import socket
import struct
from typing import NamedTuple

from president_gui.engine.actions import Action
from president_gui.engine.cards import CLUBS, JOKERS, RANKS, SPADES, Card, Cards
from president_gui.engine.plays import StandIn, split_jokers

HOST = "127.0.0.1"  # the protocol has no security at all, so no other host can be named
VERSION, PLAYERS = 20070, 5
ROWS, COLUMNS = 8, 15
GAME_GOES_ON, NEXT_GAME, ALL_OVER = range(3)

Grid = list[list[int]]

_CARD, _JOKER = 1, 2
_SPARE_ROW, _STATE_ROW, _PLAYERS_ROW = 4, 5, 6
_NUMBER, _GRID = struct.Struct(">i"), struct.Struct(f">{ROWS * COLUMNS}i")


class ContestError(Exception):
    """The games cannot go on."""


class State(NamedTuple):
    """What a grid says of the table, by seat."""

    seating: tuple[int, ...]  # the player in each seat
    counts: tuple[int, ...]
    turn: int | None
    reversed: bool


class Connection:
    def __init__(self, port: int, patience: float) -> None:
        try:
            self._socket = socket.create_connection((HOST, port), patience)
        except OSError as error:
            raise ContestError(f"No server answers on port {port} of {HOST}: {error}.") from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._incoming = self._socket.makefile("rb")

    def close(self) -> None:
        self._incoming.close()
        self._socket.close()

    def join(self, name: str) -> int:
        """Returns this player's number."""
        grid, letters = blank(), name.encode("ascii", "replace")[: COLUMNS - 1]
        grid[0][0], grid[1][: len(letters)] = VERSION, letters
        self.send(grid)
        if (number := self.number()) not in range(PLAYERS):
            raise ContestError(f"The server does not speak version {VERSION} of the protocol.")
        return number

    def send(self, grid: Grid) -> None:
        try:
            self._socket.sendall(_GRID.pack(*(cell for row in grid for cell in row)))
        except OSError as error:
            raise ContestError(f"The server stopped listening: {error}.") from None

    def number(self) -> int:
        return self._read(_NUMBER)[0]

    def grid(self) -> Grid:
        cells = self._read(_GRID)
        return [list(cells[start : start + COLUMNS]) for start in range(0, len(cells), COLUMNS)]

    def _read(self, layout: struct.Struct) -> tuple[int, ...]:
        try:
            data = self._incoming.read(layout.size)
        except OSError as error:
            raise ContestError(f"The server stopped answering: {error}.") from None
        if len(data) < layout.size:
            raise ContestError("The server hung up before its last game was over.")
        return layout.unpack(data)


def blank() -> Grid:
    return [[0] * COLUMNS for _ in range(ROWS)]


def state_in(grid: Grid) -> State:
    counts, seating, to_act = grid[_PLAYERS_ROW], grid[_PLAYERS_ROW][2 * PLAYERS :], grid[_STATE_ROW][3]
    if sorted(seating) != list(range(PLAYERS)):
        raise ContestError("The server sent a table that does not seat five players.")
    return State(
        tuple(seating),
        tuple(counts[player] for player in seating),
        seating.index(to_act) if to_act in seating else None,
        bool(grid[_STATE_ROW][6]),
    )


def previous_in(grid: Grid) -> tuple[int, ...] | None:
    """The last finishing order, unless ranks have been reset. Only a game's first grid has it right."""
    places, seating = grid[_PLAYERS_ROW][PLAYERS : 2 * PLAYERS], state_in(grid).seating
    if not any(places):
        return None
    if sorted(places) != list(range(PLAYERS)):
        raise ContestError("The server sent a table that does not rank five players.")
    return tuple(seating.index(places.index(place)) for place in range(PLAYERS))


def cards_in(grid: Grid) -> Cards:
    naturals = [Card(*face) for face in _faces(grid, _CARD)]
    if any(card.rank not in range(len(RANKS)) for card in naturals):
        raise ContestError("The server sent a card that is not in the deck.")
    return (*sorted(naturals), *JOKERS[: len(_faces(grid, _JOKER))])


def play_in(grid: Grid) -> Action:
    cards = cards_in(grid)
    return Action("play", cards, tuple(_faces(grid, _JOKER)) if len(cards) > 1 else ())


def grid_of(action: Action) -> Grid:
    """A pass is a blank grid. A joker that is played sits in the cell of the card that it stands for."""
    grid, (naturals, jokers) = blank(), split_jokers(action.cards)
    for rank, suit in naturals:
        grid[SPADES - suit][rank + 1] = _CARD
    if jokers and action.kind == "give":
        grid[_SPARE_ROW][1] = _JOKER
    elif jokers:
        rank, suit = next(filter(None, action.stand_ins), StandIn(len(RANKS), SPADES))
        grid[_SPARE_ROW if grid[SPADES - suit][rank + 1] else SPADES - suit][rank + 1] = _JOKER
    return grid


def _faces(grid: Grid, mark: int) -> list[StandIn]:
    return [
        StandIn(column - 1, max(SPADES - row, CLUBS))
        for row in range(_SPARE_ROW + 1)
        if mark in grid[row]
        for column in range(COLUMNS)
        if grid[row][column] == mark
    ]
