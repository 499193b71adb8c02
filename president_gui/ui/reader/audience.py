"""Asks the system whether a screen reader is running. It may wait, so it is for an errand."""

import ctypes
import subprocess
import sys

from president_gui.ui.reader.bridge import Audience

_PATIENCE = 2.0
_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000


def find_audience() -> Audience:
    """If the system will not say, whoever asked for the tree is taken for a screen reader."""
    try:
        return _ask()
    except (OSError, subprocess.SubprocessError):
        return Audience()


def from_listeners(reader_enabled: bool, events: list[str]) -> Audience:
    """`events` are those that AT-SPI's clients have asked for, such as "Object:Announcement:"."""
    names = {event.lower().replace("-", "").rstrip(":") for event in events}
    needs_description = "object:propertychange:accessibledescription" in names
    return Audience(reader_enabled, "object:announcement" in names or not needs_description)


if sys.platform == "win32":

    def _ask() -> Audience:
        flag, kernel = ctypes.c_int(), ctypes.WinDLL("kernel32")
        ctypes.WinDLL("user32").SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        kernel.OpenMutexW.restype = ctypes.c_void_p
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):  # it does not set the flag
            kernel.CloseHandle(ctypes.c_void_p(narrator))
        return Audience(bool(flag.value or narrator))

elif sys.platform == "darwin":

    def _ask() -> Audience:
        found = subprocess.run(["/usr/bin/pgrep", "-x", "VoiceOver"], capture_output=True, timeout=_PATIENCE)
        return Audience(found.returncode != 1)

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
            return Audience()
        return from_listeners(enabled, [event for _, event in listeners])
