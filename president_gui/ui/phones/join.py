"""The join screen: the code to scan, who has joined, and what to try if nobody can."""

from concurrent.futures import Future
from functools import partial

import pygame
import segno

from president_gui.record.errors import cause
from president_gui.record.match import human_seats
from president_gui.session.live import Session
from president_gui.text import say, say_as, together
from president_gui.text.spoken import phrases
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box
from president_gui.ui.phones import page
from president_gui.ui.phones.server import Server, addresses
from president_gui.ui.phones.table import PhoneTable
from president_gui.ui.widgets.buttons import Button
from president_gui.ui.widgets.page import Dialog
from president_gui.ui.widgets.portraits import avatar

_CODE = 430  # units: 344 pixels in the smallest window, which still scans when it is halved and blurred
_WIDTH, _ROW = 1120, 48
_PATIENCE = 25  # seconds before the screen says what to try
_WAKE = pygame.event.custom_type()


def _wake() -> None:
    """An idle window takes its next frame at once."""
    pygame.event.post(pygame.Event(_WAKE))


def _start(wanted: str | None) -> tuple[list[str], Server | None]:
    """Listens on the first address, if there is one."""
    found = [wanted] if wanted else addresses()
    return found, Server(found[0], page.files(), page.words(), _wake) if found else None


def _code(address: str, size: tuple[int, int]) -> pygame.Surface:
    """Each module is a whole number of pixels, inside a white margin."""
    rows = [list(row) for row in segno.make_qr(address, error="m").matrix_iter(border=4)]
    side, picture = size[0] // len(rows), pygame.Surface(size)
    picture.fill("white")
    start = (size[0] - side * len(rows)) // 2
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            picture.fill("black", (start + x * side, start + y * side, side, side))
    return picture


class JoinDialog(Dialog):
    closes_on_click = False
    shade = 0.8

    def __init__(self, services: Services, go: Navigator, session: Session) -> None:
        super().__init__(services, go)
        self._session = session
        self._table = services.phones if isinstance(services.phones, PhoneTable) else None
        self._link = self._table.open_lobby() if self._table else ""
        self._addresses: list[str] = []
        self._problem, self._helping = "", False
        self._starting: Future[tuple[list[str], Server | None]] | None = None
        if self._table is None:
            self._listen(services.phone_address)

    def _listen(self, address: str | None) -> None:
        self.services.stop_phones()
        self._session.use_phones(frozenset())
        self._table, self._link, self._problem = None, "", ""
        self._starting = self.services.workers.threads.submit(_start, address)

    def update(self, dt: float) -> bool:
        if not (self._starting and self._starting.done()):
            waited = self.age - dt < _PATIENCE <= self.age and not self._session.on_phones
            self._helping |= waited
            return waited
        starting, self._starting = self._starting, None
        try:
            found, server = starting.result()
        except OSError as error:
            self._problem = say(
                "Phones can't reach this computer at that address ({cause}).", cause=cause(error)
            )
            return True
        self._addresses = list(dict.fromkeys([*self._addresses, *found]))
        if server is None:
            self._problem = say(
                "This computer is not on a home network. Join a Wi-Fi, or turn on its hotspot."
            )
        else:
            self.services.phones = self._table = PhoneTable(self.services, server, self._session)
            self._link = self._table.open_lobby()
        return True

    def closed(self) -> None:
        if self._starting:
            self._starting.add_done_callback(_close_unwanted)
        if self._table and self._session.on_phones:
            self._table.close_lobby()
        else:
            self.services.stop_phones()
            self._session.use_phones(None)
        self._session.note_phones()

    def _next_address(self) -> None:
        self._addresses.append(self._addresses.pop(0))
        self._listen(self._addresses[0])

    def _buttons(self) -> list[Button]:
        toggle = partial(setattr, self, "_helping", not self._helping)
        buttons = [Button("help", say("Back") if self._helping else say("Can't join?"), toggle, "quiet")]
        if self._problem:
            buttons = [Button("retry", say("Try again"), partial(self._listen, self.services.phone_address))]
        if len(self._addresses) > 1 and not (self._starting or self._session.on_phones):
            buttons.append(Button("next-address", say("Try another address"), self._next_address, "quiet"))
        if self._session.on_phones:
            return [
                *buttons,
                Button("done", say_as("go on", "Continue"), self.back, "primary", command=commands.CONFIRM),
            ]
        return [*buttons, Button("done", say("Play without phones"), self.back, command=commands.BACK)]

    def draw(self, c: Canvas) -> None:
        box = self.frame(c, _WIDTH, _CODE + 96, say("Scan the code, and tap your name"), self._buttons())
        warning, box = box.cut_bottom(56, 8)
        left, right = box.cut_left(_CODE, 32)
        code, address = left.cut_top(_CODE)
        if self._link:
            c.drawing(self._link, code, partial(_code, self._link))
            c.speak(say("A code to scan with a phone's camera"), code)
            c.text(self._link, address.cx, address.cy + 4, theme.CAPTION, theme.MUTED, "centre", address.w)
        else:
            c.panel(code, theme.BACKDROP)
            with c.read_as(self._problem, news=True):
                c.fitted(self._problem, code.inset(30), theme.LEAD, theme.WARNING, "centre")
        if self._helping:
            tips = [
                say(
                    "Put the phones on the same Wi-Fi as this computer. "
                    "A guest network or a VPN can keep them apart."
                ),
                *[say("This computer has several addresses, so try another.")] * (len(self._addresses) > 1),
                say("If a firewall asks, allow President on private networks."),
                say("Or turn on this computer's own hotspot, and join that."),
            ]
            with c.read_as(together(*tips), news=True):
                for tip, place in zip(tips, right.at_most(right.w, _CODE).rows(4), strict=False):
                    c.fitted(tip, place, theme.LEAD)
        else:
            self._draw_people(c, right)
        text = say(
            "Anyone without a phone plays here, and the computer is passed to them. The connection is not "
            "encrypted, so someone on the same network could read the cards."
        )
        c.fitted(text, warning, theme.DETAIL, theme.MUTED)

    def _draw_people(self, c: Canvas, box: Box) -> None:
        session, table, rows = self._session, self._table, box.rows(8, 4)
        if human_seats(session.match.upcoming.joining) and len(session.humans) < len(rows):
            text = say("Newcomers scan the code when the next deal begins.")
            c.fitted(text, rows[len(session.humans)], colour=theme.MUTED)
        for seat, row in zip(session.humans, rows, strict=False):
            name, joined = session.names[seat], seat in session.on_phones
            status = say("At the computer")
            if table and joined:
                status = say("Phone asleep") if table.is_away(seat) else say("On a phone")
                remove = Button(
                    f"remove:{seat}",
                    say_as("player", "Remove"),
                    partial(table.remove, seat),
                    "quiet",
                    note=name,
                )
                place, row = row.cut_right(remove.width(c), theme.GAP)
                remove.draw(c, place.at_most(place.w, 40))
            avatar(c, session.names, seat, row.x + 22, row.cy, 44)
            with c.read_as(phrases(name, status), row):
                end = c.text(
                    status, row.right, row.cy, theme.STRONG, theme.GOOD if joined else theme.MUTED, "right"
                ).x
                c.text(name, row.x + 56, row.cy, theme.NAME, width=end - row.x - 70)


def _close_unwanted(starting: Future[tuple[list[str], Server | None]]) -> None:
    if not (starting.cancelled() or starting.exception()) and (server := starting.result()[1]):
        server.close()
