"""The app when things go wrong."""

import errno

import pygame

from president_gui.bots.bot import WeightsError
from president_gui.record import load_match
from president_gui.record.writer import encode_match
from president_gui.storage import disk
from president_gui.text import later
from president_gui.ui import run
from tests.matches import actions_of, scripted

HANDS = ["3C 9C KC 4C", "5D 7D 8D", "6H 7H 8H"]


def drop(d, path):
    d.post(pygame.DROPFILE, file=str(path))
    d.step()


def test_a_dropped_file_opens_and_is_never_altered(drive, tmp_path):
    theirs, data = tmp_path / "theirs.president", encode_match(scripted(HANDS))
    theirs.write_bytes(data)
    d = drive()
    drop(d, theirs)
    d.press("3", "return")
    assert d.services.library.flush()
    assert theirs.read_bytes() == data
    assert actions_of(d.table.session)[0] == "3C"


def test_a_bad_file_is_refused_with_its_cause(drive, tmp_path):
    d = drive(scripted(HANDS))
    drop(d, tmp_path)
    assert "This is a folder" in d.text
    d.press("return")
    assert d.at_table


def test_a_match_that_is_sound_up_to_a_move_is_offered(drive, tmp_path):
    path = tmp_path / "damaged.president"
    path.write_bytes(encode_match(scripted(HANDS, "3C", "5D", "6H", "9C")).replace(b'"9C"', b'"4C"'))
    d = drive(file=path)
    d.click("accept")
    assert actions_of(d.table.session) == ["3C", "5D", "6H"]


def test_a_full_disk_is_survived_and_quitting_asks_first(drive, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    d = drive(scripted(HANDS))
    with monkeypatch.context() as patch:
        patch.setattr(disk, "put_in_place", full)
        d.press("3", "return")
        d.until_needed()
        d.post(pygame.QUIT)
        d.step()
        assert d.app.running and "Your match is not saved" in d.text
        d.click("decline")
        assert "Not saving" in d.text
    assert d.services.library.flush()
    d.step()
    assert "Not saving" not in d.text
    assert load_match(d.table.session.file.path).deals == d.table.session.match.deals
    d.post(pygame.QUIT)
    d.step()
    assert not d.app.running


def test_damaged_settings_are_explained(drive, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text("{oops")
    d = drive()
    d.services.store.close()
    d.step()
    assert "set aside" in d.text


def test_an_unexpected_error_saves_logs_and_says_where(drive):
    d = drive(scripted(HANDS))
    d.press("3", "return")
    run.recover(d.app, ZeroDivisionError("surprise"))
    d.step()
    (log,) = d.services.data_dir.rglob("*.log")
    assert "surprise" in log.read_text(encoding="utf-8")
    assert str(log) in d.app.top.text and "Your match is saved." in d.text and "surprise" not in d.text
    d.press("return", "return")
    assert actions_of(d.table.session)[0] == "3C"


def test_without_weights_the_player_is_told_and_the_game_goes_on(drive, monkeypatch):
    def missing(path):
        raise WeightsError(later("The file is missing."))

    monkeypatch.setattr("president_gui.bots.neural.network.load_network", missing)
    d = drive(scripted(HANDS, "3C", bot="expert"))
    d.until(lambda: "The file is missing." in d.text)
    d.press("return")
    d.until_needed()
    d.press("h")
    assert "The coach can't help" in d.text
