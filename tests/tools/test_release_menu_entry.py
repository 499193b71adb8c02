import os
import shutil
import subprocess
import sys

import pytest

from tools.release import DATA, ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux desktops")
_DESKTOP_TOOLS = ("gio", "update-mime-database", "update-desktop-database")


@pytest.fixture
def script(tmp_path):
    unpacked = shutil.copytree(DATA, tmp_path / "un packed")
    (unpacked / "game").mkdir()
    (unpacked / "game/President").write_text('#!/bin/sh\necho "opened $1"\n')
    (unpacked / "game/President").chmod(0o755)
    (unpacked / "president.png").touch()
    return unpacked / "install.sh"


def at(home, *command, path=os.environ["PATH"]):
    environment = {
        "HOME": str(home),
        "PATH": path,
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }
    return subprocess.run(command, env=environment, check=True, capture_output=True, encoding="utf-8").stdout


def test_installing_and_removing_leaves_only_the_matches(tmp_path, script):
    home = tmp_path / "Zoë's home"
    match = home / ".local/share/President/matches/a.president"
    match.parent.mkdir(parents=True)
    match.write_text("president")
    at(home, "sh", script)
    assert os.access(home / ".local/bin/President", os.X_OK)
    at(home, "sh", script, "remove")
    files = (path for path in home.rglob("*") if path.is_file())
    assert [
        path for path in files if b"president" in (os.fsencode(path.name) + path.read_bytes()).lower()
    ] == [match]


@pytest.mark.skipif(not all(map(shutil.which, _DESKTOP_TOOLS)), reason="needs a desktop's tools")
@pytest.mark.parametrize("name", ["plain", "Zoë's home", 'a "$dear" one'])
def test_a_double_click_hands_the_match_to_the_game(tmp_path, script, name):
    home, match = tmp_path / name, tmp_path / "Friday night.president"
    shutil.copy(ROOT / "tests/fixtures/format2.president", match)
    at(home, "sh", script)
    assert at(home, "gio", "open", match) == f"opened {match}\n"
    assert "icon: president" in at(home, "gio", "info", "--attributes=standard::icon", match)


def test_without_the_desktops_tools_it_installs_and_says_what_is_missing(tmp_path, script):
    for tool in ("cp", "dirname", "grep", "install", "ln", "mkdir", "mv", "rm", "sed", "sh", "touch"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    assert "install shared-mime-info" in at(tmp_path / "home", "sh", script, path=str(tmp_path))


def test_an_upgrade_replaces_the_single_file_and_any_older_folder(tmp_path, script):
    single, stale = tmp_path / ".local/bin/President", tmp_path / ".local/lib/president/stale.so"
    for file in (single, stale):
        file.parent.mkdir(parents=True)
        file.write_text("old")
    at(tmp_path, "sh", script)
    assert at(tmp_path, single, "it") == "opened it\n" and not stale.exists()


def test_a_mistyped_word_installs_nothing(tmp_path, script):
    with pytest.raises(subprocess.CalledProcessError):
        at(tmp_path / "home", "sh", script, "uninstall")
    assert not (tmp_path / "home").exists()
