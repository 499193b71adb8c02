"""A small stand-in for the contest's server. The engine referees, and it plays the four rivals itself."""

import random
import socket
import struct
import threading
from contextlib import suppress

from president_gui.engine.actions import PASS, Action
from president_gui.engine.cards import JOKER, JOKERS, Card
from president_gui.engine.plays import StandIn
from president_gui.engine.rules import PRESETS
from president_gui.engine.shuffle import seeded_deal

CLIENT = 3  # its player number
_ROW_OF_SUIT = (3, 2, 1, 0)


class Server:
    """`deaf` takes the client's answers as passes. `tamper` may change each grid before it is sent."""

    def __init__(self, games, deaf=False, tamper=None, hang_up_after=None):
        self._games, self._deaf, self._tamper, self._hang_up_after = games, deaf, tamper, hang_up_after
        self._luck = random.Random(games)
        self.views, self.actions, self.points, self.ignored, self.profile = [], [], [], [], None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._thread.join(30)
        self._listener.close()

    def _serve(self):
        self._client, _ = self._listener.accept()
        self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with self._client, suppress(OSError, struct.error):
            self.profile, ranking = self._receive(), None
            self._send(CLIENT)
            for number in range(self._games):
                if number == self._hang_up_after:
                    return
                ranking = self._play_game(number, ranking if number % 7 else None)
                self.points.append(5 - ranking.index(CLIENT))
                self._send(2 if number + 1 == self._games else 1)

    def _play_game(self, number, ranking):
        seating = self._seating = self._luck.sample(range(5), 5)
        seat, previous = seating.index(CLIENT), ranking and tuple(map(seating.index, ranking))
        deal = seeded_deal(1, number, 5, PRESETS["Contest"], previous)
        hand = {*deal.dealt[seat], *deal.hands[seat]}
        ranks = [ranking.index(player) for player in range(5)] if ranking else [0] * 5
        self._send_grid(Action("give", tuple(hand)), list(map(len, deal.dealt)), None, False, ranks)
        while deal.table.debts:
            deal = deal.apply(self._ask(deal, "give") if deal.turn == seat else self._rival(deal))
        pile = PASS
        while True:
            turn, table = deal.turn, deal.table
            self._send_grid(Action("give", deal.hands[seat]), table.counts, turn, table.reversed)
            action = self._ask(deal, "play") if turn == seat else self._rival(deal)
            if turn == seat:
                if self._deaf and table.pile and action != PASS:
                    self.ignored.append(action)
                    action = PASS
                self._send(8 if action == PASS else 9)
            pile, deal = action if action != PASS or not table.pile else pile, deal.apply(action)
            self._send_grid(pile, deal.table.counts, turn, deal.table.reversed)
            if deal.turn is None:
                return [seating[seat] for seat in deal.finish_order]
            self._send(0)

    def _rival(self, deal):
        """Fond of big plays, so that runs, jokers and revolutions all come up."""
        actions = deal.legal_actions()
        return self._luck.choices(actions, [4 ** len(action.cards) for action in actions])[0]

    def _ask(self, deal, kind):
        self.views.append(deal.view(deal.turn))
        cells, cards, stand_ins = self._receive(), [], ()
        for at, mark in enumerate(cells[:75]):
            face = at % 15 - 1, _ROW_OF_SUIT[min(at // 15, 3)]
            cards += [Card(*face)] if mark == 1 else [JOKERS[0]] if mark == 2 else []
            stand_ins = (StandIn(*face),) if mark == 2 else stand_ins
        named = kind == "play" and len(cards) > 1
        self.actions.append(Action(kind, tuple(cards), stand_ins if named else ()) if cards else PASS)
        return self.actions[-1]

    def _send_grid(self, shown, counts, turn, reverse, ranks=(1, 1, 0, 2, 2)):
        """As on the real server, the ranks are nonsense once a game is under way."""
        grid = [[0] * 15 for _ in range(8)]
        for card in shown.cards:
            if card.rank != JOKER:
                grid[_ROW_OF_SUIT[card.suit]][card.rank + 1] = 1
            elif shown.kind == "give":
                grid[4][1] = 2
            else:
                rank, suit = shown.stand_ins[0] if shown.stand_ins else (4, 1)
                grid[4 if grid[_ROW_OF_SUIT[suit]][rank + 1] else _ROW_OF_SUIT[suit]][rank + 1] = 2
        grid[5][3], grid[5][6] = 6 if turn is None else self._seating[turn], int(reverse)
        grid[6] = [*(counts[self._seating.index(player)] for player in range(5)), *ranks, *self._seating]
        if self._tamper:
            self._tamper(grid)
        self._send(*(cell for row in grid for cell in row))

    def _send(self, *numbers):
        self._client.sendall(struct.pack(f">{len(numbers)}i", *numbers))

    def _receive(self):
        return struct.unpack(">120i", self._client.recv(480, socket.MSG_WAITALL))
