"""The phones at one table: who has which seat, and keeping each in step with the big screen."""

import json
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from president_gui.engine.actions import Action
from president_gui.record.match import Match, identities
from president_gui.record.names import name_key
from president_gui.session.live import Session
from president_gui.text import language, later, say
from president_gui.ui import cast
from president_gui.ui.core.services import Services
from president_gui.ui.phones.page import portrait_path
from president_gui.ui.phones.seat import PhoneSeat, State
from president_gui.ui.phones.server import Command, Phone, Server

_SENT_A_FRAME = 2  # states take a millisecond each to word


class _Inputs(NamedTuple):
    """What a phone's state is made from."""

    language: str
    admitted: bool
    seat: object


@dataclass(eq=False)
class _Holder:
    phone: Phone
    admitted: bool = False  # no card is sent until the host has closed the join screen
    seat: PhoneSeat | None = None
    sent: _Inputs | None = None


class PhoneTable:
    """Seats are renumbered as people come and go, so phones are kept by player."""

    def __init__(self, services: Services, server: Server, session: Session) -> None:
        self.server = server
        self._services, self._session = services, session
        self._holders: dict[int, _Holder] = {}
        self._act: Callable[[Action], None] | None = None  # None while a dialog is over the table
        self._caught_up = False
        self._away: set[int] = set()
        self._seat_them()

    def serve(self, session: Session) -> None:
        """Another match for the same people, such as a rematch."""
        old, new = _people(self._session.match), _people(session.match)
        players = {name_key(session.match.names[seat]): player for player, seat in new.items()}
        holders, self._holders = self._holders, {}
        for player, holder in holders.items():
            heir = players.get(name_key(self._session.match.names[old[player]])) if player in old else None
            if heir is None:
                self.server.end(holder.phone)
            else:
                self._holders[heir] = _Holder(holder.phone, holder.admitted)
        self._session, self._caught_up = session, False
        self._seat_them()

    def close(self) -> None:
        self.server.close()
        self._session.use_phones(None)

    def _seat_them(self) -> None:
        self._session.use_phones(frozenset(self._holders))

    # Joining and leaving

    def open_lobby(self) -> str:
        """Returns the address for the code. Its secret is in the fragment, which a browser never sends."""
        self.server.secret = secrets.token_urlsafe(12)
        self._publish_lobby()
        return f"http://{self.server.host}/#join={self.server.secret}"

    def close_lobby(self) -> None:
        self.server.secret = None
        for holder in self._holders.values():
            holder.admitted = True

    def is_away(self, seat: int) -> bool:
        return identities(self._session.match.seats)[seat] in self._away

    def remove(self, seat: int) -> None:
        """Its player goes on at the computer."""
        self._drop(identities(self._session.match.seats)[seat])

    def _drop(self, player: int) -> None:
        if holder := self._holders.pop(player, None):
            self.server.end(holder.phone)
            self._seat_them()

    def _join(self, phone: Phone, wanted: str) -> None:
        match = self._session.match
        player = next((player for player in _people(match) if str(player) == wanted), None)
        if player is None or self.server.secret is None:
            self.server.end(phone)
            return
        name = match.shown_names[_people(match)[player]]
        if player in self._holders:
            self._services.toast.show(later("The seat of {name} has moved to another phone.", name=name))
        else:
            self._services.speech.announce(later("{name} has joined by phone.", name=name), public=True)
        self._drop(player)
        self._holders[player] = _Holder(phone)
        self._seat_them()

    # In each frame

    def follow(self, caught_up: bool, act: Callable[[Action], None]) -> None:
        """The table calls this while it is the top screen."""
        self._caught_up, self._act = caught_up, act

    def update(self) -> bool:
        """True if the big screen may have changed."""
        session, commands = self._session, self.server.commands
        before, people = (session.match, session.jumps, self._away), _people(session.match)
        for player in self._holders.keys() - people.keys():
            self._drop(player)
        for player, holder in self._holders.items():
            self._keep_in_step(holder, people[player])
        tapped = [commands.get_nowait() for _ in range(commands.qsize())]
        for command in tapped:
            self._obey(command)
        self._away = {player for player, holder in self._holders.items() if holder.phone.away}
        self._publish([command.phone for command in tapped])
        self._act = None
        return session.match is not before[0] or (session.jumps, self._away) != before[1:]

    def _keep_in_step(self, holder: _Holder, seat: int) -> None:
        if holder.seat and holder.seat.seat != seat:
            holder.seat = None
        if holder.admitted and self._caught_up:
            worker = self._services.workers.foreground
            holder.seat = holder.seat or PhoneSeat(self._session, seat, worker, self._move)
            holder.seat.catch_up()
            if not self._paused:
                holder.seat.play_goes_on()

    @property
    def _paused(self) -> bool:
        return self._act is None or self._session.visitor is not None

    def _move(self, action: Action) -> None:
        assert self._act
        self._caught_up = False
        self._act(action)

    def _obey(self, command: Command) -> None:
        phone, verb, value, position = command
        player = next((player for player, each in self._holders.items() if each.phone is phone), None)
        if verb == "join":
            self._join(phone, value)
        elif player is not None and verb == "leave":
            self._drop(player)
        elif player is not None and (seat := self._holders[player].seat):
            seat.obey(verb, value, position, self._paused)

    def _faces(self, match: Match) -> tuple[str, ...]:
        return cast.portraits(match.shown_names, self._services.settings.portraits)

    def _publish_lobby(self) -> None:
        match = self._session.match
        names, faces = match.shown_names, self._faces(match)
        seats = [
            {
                "player": str(player),
                "name": names[seat],
                "face": portrait_path(faces[seat]),
                "taken": player in self._holders,
            }
            for player, seat in _people(match).items()
        ]
        self.server.lobby = json.dumps({"seats": seats}).encode()

    def _publish(self, first: list[Phone]) -> None:
        if self.server.secret:
            self._publish_lobby()
        for _, (player, holder, inputs) in zip(range(_SENT_A_FRAME), self._outdated(first), strict=False):
            holder.sent = inputs
            with language.speaking(language.load(inputs.language)):
                state = json.dumps(self._state(player, holder)).encode()
            self.server.send(holder.phone, state, inputs.language)

    def _outdated(self, first: list[Phone]) -> Iterator[tuple[int, _Holder, _Inputs]]:
        for player, holder in sorted(self._holders.items(), key=lambda item: item[1].phone not in first):
            inputs = _Inputs(holder.phone.language, holder.admitted, holder.seat and holder.seat.inputs)
            if inputs != holder.sent:
                yield player, holder, inputs

    def _state(self, player: int, holder: _Holder) -> State:
        session = self._session
        if seat := holder.seat:
            unasked = seat.position == session.position and session.passes_itself(
                self._services.settings.auto_pass
            )
            return seat.state(self._faces(seat.match), asked=not unasked)
        name = session.names[_people(session.match)[player]]
        return {
            "waiting": say("You are in, {name}. Your cards come when the host goes on.", name=name),
            "notMe": "" if holder.admitted else say("That is not me"),
        }


def _people(match: Match) -> dict[int, int]:
    """The seat of each person, by player."""
    players = identities(match.seats)
    return {players[seat]: seat for seat in match.humans}
