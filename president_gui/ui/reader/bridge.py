"""What passes between the window and the system's accessibility service, and whether a reader is running."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from president_gui.ui.reader.tree import Node


class Request(NamedTuple):
    action: Literal["click", "focus", "reveal", "set", "step"]
    key: str
    value: str | float = 0


class Audience(NamedTuple):
    """Who has asked for the tree. Play waits for a screen reader, but not for, say, an on-screen keyboard."""

    speaks: bool = True
    hears_announcements: bool = True  # an old Orca hears only changes in the focused node's description


NO_READER = Audience(speaks=False)


class Page(NamedTuple):
    """All that a reader is shown."""

    number: int  # a new one for each screen that comes to the top
    screen: "Node"
    focus: str
    scale: float
    announcement: str
    carrier: str | None  # for an old Orca: the node that has the announcement as its description


class Bridge(Protocol):
    def activation(self) -> int:
        """0 while nobody wants the tree, and a new number each time that somebody begins to."""

    def audience(self) -> Audience:
        """It may block, so call it on a thread."""

    def requests(self) -> Iterator[Request]: ...

    def show(self, page: Page) -> None: ...


_PATIENCE = 2.0
_SYNCHRONIZE = 0x100000
# NVDA, JAWS and SuperNova each load a library into every program with a window.
_READER_LIBRARIES = ("nvdaHelperRemote", "jhook", "dolwinhk")


def find_audience() -> Audience:
    """Without evidence there is no reader. A player whose reader is missed can say so in Settings."""
    try:
        return _ask()
    except (OSError, subprocess.SubprocessError):
        return NO_READER


def from_listeners(reader_enabled: bool, events: list[str]) -> Audience:
    """`events` are those that AT-SPI's clients have asked for, such as "Object:Announcement:".

    The desktop's switch can be left on with no reader running, so some client must also be listening.
    """
    names = {event.lower().replace("-", "").rstrip(":") for event in events}
    needs_description = "object:propertychange:accessibledescription" in names
    return Audience(reader_enabled and bool(events), "object:announcement" in names or not needs_description)


def on_windows(kernel: Any) -> Audience:
    """Not by SPI_GETSCREENREADER, which drivers and other programs set and never clear."""
    kernel.OpenMutexW.restype = kernel.GetModuleHandleW.restype = ctypes.c_void_p
    if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
        kernel.CloseHandle(ctypes.c_void_p(narrator))
    return Audience(bool(narrator) or any(map(kernel.GetModuleHandleW, _READER_LIBRARIES)))


if sys.platform == "win32":

    def _ask() -> Audience:
        return on_windows(ctypes.WinDLL("kernel32"))

elif sys.platform == "darwin":

    def _ask() -> Audience:
        found = subprocess.run(["/usr/bin/pgrep", "-x", "VoiceOver"], capture_output=True, timeout=_PATIENCE)
        return Audience(found.returncode == 0)

else:

    def _ask() -> Audience:
        from jeepney import DBusAddress, DBusErrorResponse, Properties, new_method_call
        from jeepney.io.blocking import open_dbus_connection
        from jeepney.wrappers import unwrap_msg

        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        status = Properties(launcher.with_interface("org.a11y.Status")).get("ScreenReaderEnabled")
        registry = DBusAddress("/org/a11y/atspi/registry", *["org.a11y.atspi.Registry"] * 2)
        try:
            with open_dbus_connection() as bus:
                ((_, enabled),) = unwrap_msg(bus.send_and_get_reply(status, timeout=_PATIENCE))
                question = new_method_call(launcher, "GetAddress")
                (address,) = unwrap_msg(bus.send_and_get_reply(question, timeout=_PATIENCE))
            with open_dbus_connection(address) as bus:
                question = new_method_call(registry, "GetRegisteredEvents")
                (listeners,) = unwrap_msg(bus.send_and_get_reply(question, timeout=_PATIENCE))
        except (DBusErrorResponse, KeyError, RuntimeError, ValueError):  # no bus, or none that jeepney knows
            return NO_READER
        return from_listeners(enabled, [event for _, event in listeners])
