"""Linux: the XDG desktop portal's file chooser, over the session's D-Bus."""

import os
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from president_gui.session.file_dialog.request import POLL_SECONDS, Check, NoDialog, Request

_PORTAL, _REQUEST = "org.freedesktop.portal.Desktop", "org.freedesktop.portal.Request"
_CHOOSER = DBusAddress("/org/freedesktop/portal/desktop", _PORTAL, "org.freedesktop.portal.FileChooser")
_PATIENCE = 10  # seconds: the portal may have to be started first
_GLOB = 0


def choose(request: Request, check: Check) -> Path | None:
    try:
        with open_dbus_connection("SESSION") as bus:
            results = _ask(bus, request, check)
    except (KeyError, ValueError, RuntimeError, DBusErrorResponse) as error:  # no bus, or no portal on it
        raise NoDialog from error
    uris = results.get("uris", ("as", []))[1]
    return Path(os.fsdecode(unquote_to_bytes(urlsplit(uris[0]).path))) if uris else None


def _call(bus: Any, message: Any) -> Any:
    return unwrap_msg(bus.send_and_get_reply(message, timeout=_PATIENCE))


def _ask(bus: Any, request: Request, check: Check) -> dict[str, Any]:
    options: dict[str, Any] = {
        "filters": ("a(sa(us))", [(name, [(_GLOB, pattern)]) for name, pattern in request.filters]),
        "current_folder": ("ay", os.fsencode(request.folder) + b"\0"),
    }
    if request.save_as:
        options["current_name"] = ("s", request.save_as)
    method = "SaveFile" if request.save_as else "OpenFile"
    # Listening starts before asking, since the answer may come ahead of the handle that it belongs to.
    rule = MatchRule(type="signal", interface=_REQUEST, member="Response")
    _call(bus, message_bus.AddMatch(rule))
    with bus.filter(rule, queue=deque()) as answers:
        (handle,) = _call(bus, new_method_call(_CHOOSER, method, "ssa{sv}", ("", request.title, options)))
        while True:
            with suppress(TimeoutError):
                answer = bus.recv_until_filtered(answers, timeout=POLL_SECONDS)
                if answer.header.fields[HeaderFields.path] == handle:
                    # Closing the window is reported as a failure by some desktops, so both mean "nothing".
                    declined, results = answer.body
                    return {} if declined else dict(results)
            try:
                check()
            except BaseException:
                bus.send(new_method_call(DBusAddress(handle, _PORTAL, _REQUEST), "Close"))
                raise
