"""Each system's dialog against a stand-in: a portal on a private bus, and mocks of the other two calls."""

import ctypes
import shutil
import subprocess
import sys
import threading
from concurrent.futures import CancelledError
from pathlib import Path
from unittest.mock import Mock

import pytest

from president_gui.session.file_dialog import NoDialog, Request, choose_file, macos, windows

OPEN = Request("Open a match", Path("/games"), (("Matches", "*.president"), ("All", "*")))
SAVE = OPEN._replace(save_as="ours.president", window=7)
HANDLE = "/org/freedesktop/portal/desktop/request/1_1/t"
# With no service folders, this bus can never start a real portal.
BUS = """<busconfig><listen>unix:dir={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


def carry_on():
    pass


def cancel():
    raise CancelledError


@pytest.fixture
def bus(tmp_path_factory, monkeypatch):
    if sys.platform != "linux" or not shutil.which("dbus-daemon"):
        pytest.skip("It needs dbus-daemon.")
    folder = tmp_path_factory.mktemp("bus")
    (folder / "conf").write_text(BUS.format(folder))
    command = ["dbus-daemon", f"--config-file={folder / 'conf'}", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        yield
        daemon.terminate()


@pytest.fixture
def portal(bus):
    """Serves one request with this response, or with none. Returns a function that gives the calls made."""
    import jeepney
    from jeepney.io.blocking import open_dbus_connection

    calls = []

    def serve(connection, response):
        with connection:
            while len(calls) < (1 if response else 2):
                call = connection.receive(timeout=20)
                if call.header.message_type == jeepney.MessageType.method_call:
                    calls.append((call.header.fields[jeepney.HeaderFields.member], *call.body))
                    for handle, body in ((f"{HANDLE}_other", (1, {})), (HANDLE, response)):
                        if body:
                            source = jeepney.DBusAddress(handle, interface="org.freedesktop.portal.Request")
                            connection.send(jeepney.new_signal(source, "Response", "ua{sv}", body))
                    connection.send(jeepney.new_method_return(call, "o", (HANDLE,)))

    def start(response):
        connection = open_dbus_connection()
        connection.send_and_get_reply(jeepney.message_bus.RequestName("org.freedesktop.portal.Desktop"))
        thread = threading.Thread(target=serve, args=(connection, response))
        thread.start()
        return lambda: thread.join() or calls

    return start


def test_the_portal_saves(portal):
    calls = portal((0, {"uris": ("as", ["file:///games/Zo%C3%AB%20%231.president"])}))
    assert choose_file(SAVE, carry_on) == Path("/games/Zoë #1.president")
    ((method, _, title, options),) = calls()
    assert (method, title, options["current_name"][1]) == ("SaveFile", SAVE.title, "ours.president")
    assert options["current_folder"][1] == b"/games\0"


def test_the_player_cancels_in_the_portal(portal):
    calls = portal((1, {}))
    assert choose_file(OPEN, carry_on) is None
    assert calls()[0][0] == "OpenFile"


def test_cancelling_in_the_game_closes_the_portal_s_window(portal):
    calls = portal(None)
    with pytest.raises(CancelledError):
        choose_file(OPEN, cancel)
    assert calls()[1] == ("Close",)


def test_no_portal_and_no_bus_are_no_dialog(bus, monkeypatch, tmp_path):
    with pytest.raises(NoDialog):
        choose_file(OPEN, carry_on)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/gone")
    with pytest.raises(NoDialog):
        choose_file(OPEN, carry_on)
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS")
    with pytest.raises(NoDialog):
        choose_file(OPEN, carry_on)


def test_windows_saves_cancels_and_fails(monkeypatch):
    def save(pointer):
        dialog, name = pointer.contents, ctypes.create_unicode_buffer("Zoë.president")
        assert (ctypes.wstring_at(dialog.file), dialog.extension) == ("ours.president", "president")
        assert ctypes.wstring_at(dialog.filters, 27) == "Matches\0*.president\0All\0*\0\0"
        assert dialog.owner == 7
        assert dialog.size == {8: 152, 4: 88}[ctypes.sizeof(ctypes.c_void_p)]
        return ctypes.memmove(dialog.file, name, ctypes.sizeof(name))

    system = Mock(**{"comdlg32.GetOpenFileNameW.return_value": 0})
    system.comdlg32.GetSaveFileNameW = save
    system.comdlg32.CommDlgExtendedError.side_effect = [0, 2]
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    assert windows.choose(SAVE, carry_on) == Path("Zoë.president")
    assert windows.choose(OPEN, carry_on) is None
    with pytest.raises(NoDialog):
        windows.choose(OPEN, carry_on)


def test_macos_saves_cancels_and_fails(monkeypatch):
    popen = subprocess.Popen

    def osascript_does(code):
        monkeypatch.setattr(
            subprocess,
            "Popen",
            lambda command, **pipes: popen([sys.executable, "-c", code, *command[3:]], **pipes),
        )

    osascript_does(r"import sys; sys.stdout.buffer.write(f'{sys.argv[1]}/{sys.argv[3]}\n'.encode())")
    assert macos.choose(SAVE, carry_on) == Path("/games/ours.president")
    osascript_does("raise SystemExit('execution error: User canceled. (-128)')")
    assert macos.choose(OPEN, carry_on) is None
    osascript_does("raise SystemExit('No user interaction allowed. (-1713)')")
    with pytest.raises(NoDialog):
        macos.choose(OPEN, carry_on)
    osascript_does("import time; time.sleep(600)")
    with pytest.raises(CancelledError):
        macos.choose(OPEN, cancel)
