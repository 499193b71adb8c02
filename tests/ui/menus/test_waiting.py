"""Frames go on while the disk is slow, and the player is told."""

from concurrent.futures import CancelledError
from dataclasses import replace

import pygame
import pytest

from president_gui.record import load_match
from president_gui.record.writer import encode_match
from president_gui.storage import disk, index
from president_gui.storage.library import Library
from president_gui.ui.library.history import HistoryScreen
from tests.matches import actions_of, scripted
from tests.record.matches import FIXTURES, advanced, new_match
from tests.storage.stored import disk_full, store
from tools.driver import HeldWorker, inline_workers

MATCH = scripted(["3C 9C KC 4C", "5D 7D 8D", "6H 7H 8H"])


def hold_threads(d, monkeypatch):
    """Their jobs now wait for the test to run them."""
    monkeypatch.setattr(d.services, "workers", d.services.workers._replace(threads=(held := HeldWorker())))
    return held


@pytest.fixture
def history(drive, tmp_path, monkeypatch):
    monkeypatch.setattr("president_gui.ui.library.files.export_dir", lambda: tmp_path / "out")
    d = drive(advanced(new_match()))
    d.click("main-menu", "history")
    return d


@pytest.mark.parametrize(
    ("clicks", "meanwhile", "then"),
    [
        (["open"], "Opening the match", "the match"),
        (["replay:0"], "Opening the match", "Move 0 of"),
        (["delete", "accept"], "Deleting the match", "No matches yet"),
    ],
)
def test_slow_work_shows_a_dialog_and_then_its_result(history, monkeypatch, clicks, meanwhile, then):
    d, held = history, hold_threads(history, monkeypatch)
    d.click(*clicks)
    assert meanwhile not in d.text
    d.wait(0.5)
    assert meanwhile in d.text
    held.run()
    d.step(2)
    assert meanwhile not in d.text and then in d.text


def test_cancelling_stops_the_reading(drive, monkeypatch):
    d = drive()
    held = hold_threads(d, monkeypatch)
    d.post(pygame.DROPFILE, file=str(FIXTURES / "format1.president"))
    d.wait(0.5)
    d.click("cancel")
    opening = next(iter(held.jobs))
    held.run()
    assert isinstance(opening.exception(), CancelledError)
    d.step()
    assert len(d.app.stack.screens) == 1


def test_quitting_waits_for_the_save_with_frames_running(drive, monkeypatch):
    d = drive(MATCH)
    held = hold_threads(d, monkeypatch)
    d.post(pygame.QUIT)
    d.wait(0.5)
    assert d.app.running and "Saving your match" in d.text
    held.run()
    d.step()
    assert not d.app.running


def test_the_title_asks_the_library_only_on_a_thread(drive, monkeypatch):
    d = drive(MATCH)
    held = hold_threads(d, monkeypatch)
    d.press("escape")
    d.click("main-menu")
    assert d.offers("play") and not d.offers("continue")
    held.run()
    d.step()
    assert d.offers("continue")


def test_history_lists_and_exports_a_match_that_cannot_be_saved(drive, tmp_path, monkeypatch):
    monkeypatch.setattr("president_gui.ui.library.files.export_dir", lambda: tmp_path / "out")
    monkeypatch.setattr(disk, "put_in_place", disk_full)
    d = drive(MATCH)
    monkeypatch.delattr(Library, "flush")
    d.press("escape")
    d.click("main-menu", "history")
    assert isinstance(d.app.top, HistoryScreen) and "Ann, Ben, Cy" in d.text
    d.click("export")
    (copy,) = (tmp_path / "out").iterdir()
    assert load_match(copy).deals == MATCH.deals


@pytest.mark.parametrize("writable", [True, False])
def test_continue_is_found_behind_finished_matches_without_the_database(
    drive, tmp_path, monkeypatch, writable
):
    monkeypatch.setattr(index, "BATCH_BYTES", 1)
    library = Library(tmp_path / "data")
    store(library, replace(MATCH, updated=1e9), modified=1e9)
    for seed in range(5):
        store(library, advanced(new_match(seed, deals=1)))
    library.close()
    if not writable:
        (library.data_dir / "cache").touch()
    d = drive()
    d.until(lambda: d.offers("continue"), frames=10)
    d.click("continue")
    assert d.table.session.match.deals == MATCH.deals


def test_history_shows_progress_while_the_worker_reads_many_matches(drive, monkeypatch):
    monkeypatch.setattr(index, "BATCH_BYTES", 1)
    d = drive(workers=inline_workers(worker := HeldWorker()))
    d.step(2)
    for seed in range(4):
        store(d.services.library, advanced(new_match(seed), 3))
    d.click("history")
    for progress in ("0 of 3", "1 of 3", "2 of 3"):
        assert f"Reading your matches… {progress}" in d.text
        worker.run()
        d.step()
    d.step()
    assert "4 matches" in d.text and not worker.jobs


def test_a_half_arrived_file_is_moved_only_when_the_player_agrees(drive):
    d = drive()
    path = store(d.services.library, advanced(new_match(), 9)).path
    path.write_bytes(path.read_bytes()[:-20])
    d.click("history", "open")
    assert "will then be moved" in d.text
    d.click("decline")
    assert path.exists() and not (d.services.data_dir / "damaged").exists()
    d.click("open", "accept")
    assert d.at_table and not path.exists() and (d.services.data_dir / "damaged" / path.name).exists()


def test_a_file_cut_short_is_offered_from_the_command_line(drive):
    d = drive(file=FIXTURES / "cut-short.president")
    assert "The file is cut short." in d.text
    d.click("accept")
    assert len(d.table.session.match.deals) == 2


def test_an_ignored_value_is_mentioned(drive, tmp_path):
    path = tmp_path / "odd.president"
    path.write_bytes(encode_match(MATCH).replace(b'"seed": 7', b'"seed": -7'))
    d = drive(file=path)
    assert "'seed'" in d.text
    d.press("return")
    d.press("3", "return")
    assert actions_of(d.table.session)[0] == "3C"
