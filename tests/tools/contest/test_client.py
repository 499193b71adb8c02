from contextlib import closing
from dataclasses import replace

import pytest

from president_gui.bots.arena import bot_named
from president_gui.engine.actions import PASS
from president_gui.engine.events import Gave, Played, Revolution
from president_gui.engine.notation import parse_action, parse_cards
from tests.tools.contest.server import Server
from tools.contest import protocol
from tools.contest.__main__ import main
from tools.contest.client import Result, play, points_a_game
from tools.contest.protocol import Connection, ContestError, State
from tools.contest.seat import Seat


class Watched:
    def __init__(self):
        self._bot, self.views, self.actions = bot_named("easy", 1), [], []

    def choose(self, view):
        self.views.append(view)
        self.actions.append(self._bot.choose(view))
        return self.actions[-1]


def as_the_protocol_tells_it(view):
    """The engine shows which cards came as tribute. The protocol only mixes them into the hand."""
    events = list(view.events)
    for at, event in enumerate(events):
        if isinstance(event, Gave) and event.receiver == view.seat and not event.returned:
            gone = [e.cards for e in events if isinstance(e, Gave | Played) and e.seat == view.seat]
            events[at] = replace(event, cards=tuple(sorted(sum(gone, view.hand)))[-event.count :])
    return replace(view, events=tuple(events))


def test_the_bot_sees_what_the_engine_would_show_it_and_the_points_are_the_servers():
    bot = Watched()
    with Server(24) as server, closing(Connection(server.port, 30)) as connection:
        results = list(play(connection, "a rather long name", bot))
    assert results == [Result(points, ()) for points in server.points]
    assert len(results) == 24
    assert server.profile[0] == 20070
    assert bytes(server.profile[15:30]) == b"a rather long \0"
    assert bot.views == [as_the_protocol_tells_it(view) for view in server.views]
    assert bot.views != server.views
    assert [(a.cards, a.play) for a in bot.actions] == [(a.cards, a.play) for a in server.actions]

    events = {event for view in bot.views for event in view.events}
    assert {event.play.kind for event in events if type(event) is Played} == {"set", "run", "jokers"}
    assert Revolution in map(type, events)
    assert {len(action.cards) for action in bot.actions if action.kind == "give"} == {1, 2}


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("pass", {}),
        ("3S", {(0, 1): 1}),
        ("2C 2H", {(1, 13): 1, (3, 13): 1}),
        ("X1", {(0, 14): 2}),
        ("5D X1=5S", {(2, 3): 1, (0, 3): 2}),
        ("3H 4H X1=-H", {(1, 0): 2, (1, 1): 1, (1, 2): 1}),
        ("AD 2D X1=+D", {(2, 12): 1, (2, 13): 1, (2, 14): 2}),
        ("9C 9D 9H 9S X1=9C", {(0, 7): 1, (1, 7): 1, (2, 7): 1, (3, 7): 1, (4, 7): 2}),
        ("give 4C X1", {(3, 2): 1, (4, 1): 2}),
    ],
)
def test_cards_sit_in_the_protocols_cells(text, cells):
    action = parse_action(text)
    grid = protocol.grid_of(action)
    assert {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row) if mark} == cells
    if action.kind == "play":
        assert protocol.play_in(grid) == action


def opened_seat():
    hand = parse_cards("3D 4C 5C 6H 7S 9D TD JH QS KC 2S")
    state = State((0, 1, 2, 3, 4), (11, 11, 11, 10, 10), 0, False)
    seat = Seat(0, state, None, hand)
    seat.open_play(state, hand)
    return seat


def test_a_lead_that_everybody_passes_returns_to_the_first_of_them():
    seat = opened_seat()
    before = seat.view
    for number in range(5):
        assert seat.view.table.turn == number
        seat.see_pass(number)
    assert seat.view.table == before.table
    assert seat.view.history == tuple((number, PASS) for number in range(5))


@pytest.mark.parametrize("answer", ["4D", "2S", "AH AS", "AH 2H"])
def test_a_play_that_the_rules_forbid_stops_the_games(answer):
    seat = opened_seat()
    seat.see_play(0, parse_action("9D"))
    with pytest.raises(ContestError, match="do not allow"):
        seat.see_play(1, protocol.play_in(protocol.grid_of(replace(PASS, cards=parse_cards(answer)))))


def test_the_command_prints_points_with_an_interval(capsys):
    with Server(41) as server:
        assert main(["greedy", "--port", str(server.port)]) == 0
    assert f"Games: 41. Points a game (par 3): {sum(server.points) / 41:.2f} ± " in capsys.readouterr().out


def test_every_play_taken_as_a_pass_is_reported(capsys):
    with Server(2, deaf=True) as server:
        assert main(["greedy", "--port", str(server.port)]) == 1
    out, errors = capsys.readouterr()
    assert f"Plays refused: {len(server.ignored)}." in out
    assert f"In game 1 the server took '{server.ignored[0]}' as a pass." in errors


def test_the_games_so_far_are_reported_when_the_server_hangs_up(capsys):
    with Server(5, hang_up_after=2) as server:
        assert main(["greedy", "--port", str(server.port)]) == 1
    out, errors = capsys.readouterr()
    assert out.startswith("Games: 2.")
    assert "hung up" in errors


@pytest.mark.parametrize(
    ("row", "column", "value", "complaint"),
    [
        (5, 6, 1, "whether there is a revolution"),
        (6, 14, 9, "seat five players"),
        (6, 5, 9, "rank five players"),
        (2, 14, 1, "not in the deck"),
    ],
)
def test_a_server_that_plays_another_game_is_not_measured(capsys, row, column, value, complaint):
    def tamper(grid):
        grid[row][column] = value

    with Server(1, tamper=tamper) as server:
        assert main(["greedy", "--port", str(server.port)]) == 1
    out, errors = capsys.readouterr()
    assert not out
    assert complaint in errors


@pytest.mark.parametrize(
    "flags", [[], ["--port", "HOST:1"], ["--port", "65536"], ["--port=1", "--host=HOST"]]
)
def test_only_a_port_can_be_named(monkeypatch, flags):
    monkeypatch.setattr(protocol.socket, "create_connection", lambda *_: pytest.fail("it tried to connect"))
    with pytest.raises(SystemExit, match="2"):
        main(["greedy", *flags])


def test_the_interval_is_students_over_batches_of_twenty():
    results = [Result(points, ()) for points in (1, 2, 3, 4, 5) for _ in range(20)]
    assert points_a_game(results) == pytest.approx((3, 2.776 * (2.5 / 5) ** 0.5), abs=0.005)
    assert points_a_game([Result(points, ()) for points in (1, 2, 3, 4, 5)] * 20) == (3, 0)
    assert points_a_game(results[:40]) == (1.5, None)
