"""Gives a screen reader the top screen's tree and announcements, and carries out its requests."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from weakref import WeakSet

from president_gui.text import say, say_as, together
from president_gui.text.spoken import key_for, labelled, phrases, sentence
from president_gui.ui import commands
from president_gui.ui.commands import Offers, run_for
from president_gui.ui.core.controls import Control
from president_gui.ui.core.keyboard import Key
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.core.transcript import Transcript
from president_gui.ui.reader import tree
from president_gui.ui.reader.bridge import NO_READER, Audience, Bridge, Page, Request
from president_gui.ui.reader.tree import Node

# Delays, in seconds.
_FIND_WINDOW = 0.6  # before the first announcement, while the reader finds the window
_READ_FOCUS = 0.7  # after the focus moves: an old Orca reads the description then, and would say it twice
_CHECK_AUDIENCE = 5.0  # between checks for a running reader, which are made at a key press
_RESTORE_DESCRIPTION = 0.3  # after the focus has left a node: restored sooner, it would be read out
_KEEPS_THE_CURSOR = ("", "enter", "space")  # "" is a modifier key


class Reader:
    def __init__(self, bridge: Bridge, services: Services) -> None:
        self._bridge, self._services, self._speech = bridge, services, services.speech
        self._screen: Screen | None = None
        self._met: WeakSet[Screen] = WeakSet()
        self._number = 0
        self._nodes: dict[str, Node] = {}  # by key, in reading order, starting with the screen itself
        self._scale = 1.0
        self._cursor: str | None = None  # the reader's place, when that is a node that cannot take the focus
        self._focus, self._focused_at = "", 0.0
        self._news: list[str] = []
        self._shown: Page | None = None
        self._announced = 0
        self._echoed = ("", "")
        self._carrier: str | None = None
        self._audience = NO_READER
        self._asking: Future[Audience] | None = None
        self._asked_at = 0.0
        self._ask_who_listens()
        self._speech.hold(_FIND_WINDOW)
        self._speech.announce(key_for(say("Hear the keys"), commands.KEYS.keys[0]), public=True)

    def _ask_who_listens(self) -> None:
        self._asked_at = self._services.now
        self._asking = self._asking or self._services.workers.threads.submit(self._bridge.audience)

    def take(self, screen: Screen, transcript: Transcript, scale: float) -> None:
        """Rebuild the tree from the frame just drawn, and announce what is new in it."""
        if not transcript.whole.items:
            return  # a dialog that is not on show yet
        root = tree.build(transcript.whole, screen.read_as_drawn)
        self._nodes, self._scale = {node.key: node for node in root.walk()}, scale
        news = [node.name for node in self._nodes.values() if node.news]
        if screen is not self._screen:
            self._screen, self._cursor, self._carrier, self._focus = screen, None, None, ""
            self._number += 1
            opening = [*(_prose(root) if root.role == "dialog" else news), self._usual_answer(screen)]
            told = [] if screen in self._met else opening
            self._met.add(screen)
        else:
            told = [text for text in news if text not in self._news]
        self._news = news
        self._speech.announce(together(*map(sentence, told)))
        if screen.focus or self._cursor not in self._nodes:
            self._cursor = None
        if (focus := self._find_focus(screen)) != self._focus:
            self._focus, self._focused_at = focus, self._services.now
            self._speech.hold()  # a reader breaks off to say where the focus is
            if not self._audience.hears_announcements:
                self._speech.hold(_READ_FOCUS)
        if not self._audience.hears_announcements:
            self._echo_field(self._nodes[focus])

    def _echo_field(self, node: Node) -> None:
        """An old Orca asks for a field's text in a way that AccessKit lacks, and then says nothing."""
        before, text = self._echoed, str(node.control.value) if node.control else ""
        self._echoed = (node.key, text)
        if node.role == "text field" and self._echoed != before:
            self._speech.answer(text if text and before[0] == node.key else labelled(node.name, text))

    def _usual_answer(self, screen: Screen) -> str:
        if screen.focus is None and not screen.read_as_drawn:
            for node in self._nodes.values():
                if node.control and node.control.enabled and node.control.command == commands.CONFIRM:
                    return key_for(node.name, commands.CONFIRM.keys[0])
        return ""

    def _find_focus(self, screen: Screen) -> str:
        """The cursor or the keyboard's focus, else a list's chosen row, else the screen."""
        if node := self._nodes.get(self._cursor or screen.focus or ""):
            options = node.children if node.role == "choices" else []
            return next((each.key for each in options if each.control and each.control.value), node.key)
        rows = (node.control for node in self._nodes.values() if node.role == "row")
        return next((row.id for row in rows if row and row.value and not row.focusable), "screen")

    def update(self, dt: float) -> None:
        speech = self._speech
        if self._asking and self._asking.done():
            self._audience, self._asking = self._asking.result(), None
        wait = self._services.settings.wait_for_speech
        speech.paces = self._audience.speaks if wait == "auto" else wait == "on"
        if not self._nodes:
            return
        if speech.update(dt, self._services.speed):
            self._announced += 1
            self._carrier = None if self._audience.hears_announcements else self._focus
        elif self._carrier != self._focus and self._services.now - self._focused_at > _RESTORE_DESCRIPTION:
            self._carrier = None
        # Readers speak only text that has changed, so every other announcement ends in an invisible space.
        announcement = speech.latest and speech.latest + "\u00a0" * (self._announced % 2)
        root = self._nodes["screen"]
        page = Page(self._number, root, self._focus, self._scale, announcement, self._carrier)
        if self._shown is None or root is not self._shown.screen or page[2:] != self._shown[2:]:
            self._shown = page
            self._bridge.show(page)

    def offers(self) -> Offers:
        return {
            commands.SAID_EARLIER: partial(self._speech.recall, -1),
            commands.SAID_LATER: partial(self._speech.recall, 1),
            commands.READ_SCREEN: self._read_screen,
            commands.READ_PREVIOUS: partial(self._step, -1),
            commands.READ_NEXT: partial(self._step, 1),
        }

    def key(self, key: Key, screen: Screen) -> bool:
        """True if the key was a reader's command, and has been handled."""
        self._speech.interrupt()
        if self._services.now - self._asked_at > _CHECK_AUDIENCE:
            self._ask_who_listens()
        if screen is not self._screen:
            return False
        if run := run_for(key.chord, self.offers() | screen.spoken_offers()):
            run()
            return True
        node = self._nodes.get(self._cursor or "")
        if node and node.control and node.role != "group" and key.chord == "space":
            _click(node.control)
            return True
        if key.name not in _KEEPS_THE_CURSOR:
            self._cursor = None
        return False

    def _read_screen(self) -> None:
        nodes = self._stops()
        self._speech.answer(together(*(sentence(phrases(node.name, _state(node))) for node in nodes)))

    def _stops(self) -> list[Node]:
        options = {
            each.key for node in self._nodes.values() if node.role == "choices" for each in node.children
        }
        return [node for node in self._nodes.values() if node.key not in options]

    def _step(self, way: int) -> None:
        stops = self._stops()
        here = next(
            at
            for at, node in enumerate(stops)
            if self._focus in (node.key, *(each.key for each in node.children if node.role == "choices"))
        )
        self._move_to(stops[(here + way) % len(stops)])

    def _move_to(self, node: Node) -> None:
        assert self._screen
        rows = (each for each in self._nodes.values() if each.role == "choices")
        node = next((row for row in rows if any(each is node for each in row.children)), node)
        takes_focus = node.control is not None and node.control.focusable
        self._screen.focus, self._cursor = (node.key, None) if takes_focus else (None, node.key)
        if node.reveal:
            node.reveal(node.box)

    def obey(self, request: Request, screen: Screen) -> None:
        node = self._nodes.get(request.key)
        if node is None or screen is not self._screen:
            return
        control = node.control if node.control and node.control.enabled else None
        if request.action == "focus":
            self._move_to(node)
        elif request.action == "reveal" and node.reveal:
            node.reveal(node.box)
        elif request.action == "click" and control:
            self._move_to(node) if control.on_text else _click(control)
        elif request.action == "set" and control and control.set_value:
            control.set_value(request.value)
        elif request.action == "step" and control and control.on_key:
            control.on_key(Key("right" if request.value == 1 else "left"))


def _click(control: Control) -> None:
    middle = control.box.cx, control.box.cy
    if control.activate:
        control.activate()
    elif control.on_press and control.on_release:
        control.on_press(middle, 1)
        control.on_release(middle)


def _prose(node: Node) -> Iterator[str]:
    """A dialog's words, except those of a list that scrolls."""
    for child in node.children:
        if child.role == "text" and not child.reveal:
            yield child.name
        elif child.role == "group" and not (child.control or child.reveal):
            yield child.name
            yield from _prose(child)


def _state(node: Node) -> str:
    value = node.control.value if node.control else None
    if node.role == "switch":
        return say_as("switch", "On") if value else say_as("switch", "Off")
    if node.role in ("choices", "slider", "text field"):
        return str(value)
    return phrases(say("Selected") if value is True else "", node.description)
