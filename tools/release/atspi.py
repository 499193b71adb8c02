"""A private accessibility bus, and a client that knows a program only as a screen reader does."""

import os
import signal
import subprocess
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, Properties, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from tools.release.steps import PATIENCE, program, require

_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_ANNOUNCEMENTS = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object", member="Announcement")
_DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
_ROLES = {7: "check box", 16: "dialog", 43: "button"}  # by AT-SPI's numbers
_CHECKED = 1 << 4

Address = tuple[str, str]  # a connection's name, and a path


class Element(NamedTuple):
    address: Address
    name: str
    description: str


class Client:
    def __init__(self, session_bus: str, folder: Path) -> None:
        self.environment = {"DBUS_SESSION_BUS_ADDRESS": session_bus}
        self.folder = folder  # of both buses' sockets
        self._heard: list[str] = []
        with open_dbus_connection(session_bus) as session:
            status = Properties(_LAUNCHER.with_interface("org.a11y.Status"))
            for flag in ("IsEnabled", "ScreenReaderEnabled"):
                unwrap_msg(session.send_and_get_reply(status.set(flag, "b", True), timeout=PATIENCE))
            reply = session.send_and_get_reply(new_method_call(_LAUNCHER, "GetAddress"), timeout=PATIENCE)
        self._bus = open_dbus_connection(unwrap_msg(reply)[0])
        self._signals: deque[Any] = deque()
        self._bus.filter(_ANNOUNCEMENTS, queue=self._signals)
        self._ask(message_bus.AddMatch(_ANNOUNCEMENTS))
        self._call(_DESKTOP, "Accessible", "GetChildren")  # which starts the registry

    def close(self) -> None:
        self._bus.close()

    def _ask(self, message: Any) -> Any:
        return unwrap_msg(self._bus.send_and_get_reply(message, timeout=PATIENCE))

    def _call(self, address: Address, interface: str, method: str, *arguments: Any) -> Any:
        return self._ask(new_method_call(_object(address, interface), method, *arguments))[0]

    def _walk(self, address: Address) -> Iterator[Element]:
        for child in self._call(address, "Accessible", "GetChildren"):
            (properties,) = self._ask(Properties(_object(child, "Accessible")).get_all())
            yield Element(child, properties["Name"][1], properties["Description"][1])
            if properties["ChildCount"][1]:
                yield from self._walk(child)

    def role(self, element: Element) -> str | None:
        return _ROLES.get(self._call(element.address, "Accessible", "GetRole"))

    def is_checked(self, element: Element) -> bool:
        return bool(self._call(element.address, "Accessible", "GetState")[0] & _CHECKED)

    def find(self, role: str, fits: Callable[[Element], object]) -> Element | None:
        """The first in reading order. None, too, if the tree changed while it was being read."""
        with suppress(DBusErrorResponse):
            return next(
                (each for each in self._walk(_DESKTOP) if fits(each) and self.role(each) == role), None
            )
        return None

    def click(self, element: Element) -> None:
        done = self._call(element.address, "Action", "DoAction", "i", (0,))
        require(done, f"“{element.name}” took no click.")

    def heard(self) -> str:
        """Every announcement so far."""
        self._ask(message_bus.GetId())  # signals are gathered on the way to a reply
        while self._signals:
            self._heard.append(self._signals.popleft().body[3][1].strip())
        return " ".join(self._heard)


def _object(address: Address, interface: str) -> Any:
    return DBusAddress(address[1], address[0], f"org.a11y.atspi.{interface}")


@contextmanager
def accessibility_bus() -> Iterator[Client]:
    """With a screen reader said to be running."""
    with tempfile.TemporaryDirectory() as folder:
        command = [program("dbus-daemon"), "--session", "--nofork", "--print-address"]
        environment = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}
        with subprocess.Popen(
            [*command, f"--address=unix:path={folder}/bus"],
            env=environment | {"HOME": folder},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # so that the services that it starts can be ended with it
        ) as daemon:
            try:
                address = daemon.stdout.readline().decode().strip() if daemon.stdout else ""
                require(address, "dbus-daemon did not start.")
                yield (client := Client(address, Path(folder)))
                client.close()
            finally:
                os.killpg(daemon.pid, signal.SIGTERM)
