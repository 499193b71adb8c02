import json
import shutil
from dataclasses import fields

import pytest

from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.scoring import Goal
from president_gui.record.fields import seats_value
from president_gui.record.match import Seat
from president_gui.session.lineup import DEFAULT_SETUP
from president_gui.storage import disk
from president_gui.storage.settings import Settings, SettingsStore, Setup
from tests.record.matches import FIXTURES, SEATS
from tests.storage.stored import disk_full

CHANGED = Settings(
    language="de",
    speed="fast",
    volume=35,
    muted=True,
    auto_pass=False,
    tracker=True,
    four_colour=True,
    felt="palace",
    back="plum",
    large_text=True,
    reduced_motion=True,
    window=(1600, 900),
    position=(-1800, 40),
    maximised=True,
    by_suit=True,
    double_click=False,
    rivals_talk=False,
    friends=Setup(SEATS, Goal("deals", 2), Rules(), hints=True),
    fullscreen=True,
    setup=Setup(SEATS, Goal("deals", 5), Rules(lockout=True), hints=False),
    presets=(("Friday", Rules(revolution=True)),),
    wait_for_speech="off",
    portraits=(("Ann", "otto"),),
    groups=(
        ("Family", Setup((*SEATS, Seat("Wren", "master")), Goal(), PRESETS["Daifugo"], True, False, True)),
    ),
    lessons_offered=True,
    completed=frozenset({"lead", "puzzle-1"}),
)


def change(store, **changes):
    store.update(**changes)
    store.close()


def test_every_setting_is_saved_and_read_back(tmp_path):
    assert [each.name for each in fields(Settings) if getattr(CHANGED, each.name) == each.default] == []
    change(SettingsStore(tmp_path), **vars(CHANGED))
    store = SettingsStore(tmp_path)
    assert (store.current, store.notices) == (CHANGED, [])
    change(store, **vars(Settings()))
    assert SettingsStore(tmp_path).current == Settings()


def test_two_copies_keep_each_others_changes(tmp_path):
    change(SettingsStore(tmp_path), presets=(("Old", Rules()),))
    one, two = SettingsStore(tmp_path), SettingsStore(tmp_path)
    change(one, volume=5, completed=frozenset("a"), presets=(("A", Rules()),))
    change(two, muted=True, completed=frozenset("b"), presets=(("Old", Rules()), ("B", Rules())))
    change(one, volume=6)
    assert SettingsStore(tmp_path).current == Settings(
        volume=6, muted=True, completed=frozenset("ab"), presets=(("A", Rules()), ("B", Rules()))
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"format": 2, "vol', Settings()),
        ("", Settings()),
        ('{"format": 2, "felt": "blue", "vol', Settings(felt="blue")),
        ('{"format": "one", "felt": "blue"}', Settings(felt="blue")),
        ('{"format": 2, "completed": ["lead", 7]}', Settings(completed=frozenset({"lead"}))),
        (
            json.dumps(
                {"format": 2, "setup": {"seats": seats_value(SEATS), "goal": 0, "rules": {"lockout": True}}}
            ),
            Settings(setup=Setup(SEATS, Goal(), Rules(lockout=True), hints=True)),
        ),
        (
            (FIXTURES / "settings-one-bad-preset.json").read_text(),
            Settings(felt="blue", presets=(("Family", Rules(lockout=True)), ("Pub", Rules(revolution=True)))),
        ),
        ('{"format": 2, "volume": 900, "window": [1], "setup": 3, "felt": "blue"}', Settings(felt="blue")),
    ],
)
def test_a_damaged_file_is_set_aside_and_what_is_valid_is_kept(tmp_path, text, expected):
    (tmp_path / "settings.json").write_text(text)
    store, kept = SettingsStore(tmp_path), tmp_path / "damaged" / "settings.json"
    assert store.current == expected
    store.close()
    assert str(kept) in str(store.notices.pop()) and kept.read_text() == text
    again = SettingsStore(tmp_path)
    assert (again.current, again.notices) == (expected, [])


def test_damaged_settings_load_without_the_lock(tmp_path):
    shutil.copy(FIXTURES / "settings-one-bad-preset.json", tmp_path / "settings.json")
    with disk.locked(tmp_path):
        store = SettingsStore(tmp_path)
        assert (len(store.current.presets), store.notices) == (2, [])
    store.close()
    assert "set aside" in str(store.notices[-1])


def test_on_a_full_disk_damaged_settings_stay_in_place(tmp_path, monkeypatch):
    shutil.copy(FIXTURES / "settings-one-bad-preset.json", tmp_path / "settings.json")
    monkeypatch.setattr(disk, "sync", disk_full)
    for _ in range(2):
        store = SettingsStore(tmp_path)
        store.close()
        assert len(store.current.presets) == 2
        assert list(map(str, store.notices)) == [
            "Your settings file is damaged, so some defaults are in use.",
            "Your settings are not being saved (No space left on device).",
        ]


def test_a_newer_file_is_used_but_not_overwritten(tmp_path):
    path, text = tmp_path / "settings.json", '{"format": 99, "volume": 9, "felt": "gold"}'
    path.write_text(text)
    store = SettingsStore(tmp_path)
    change(store, muted=True)
    assert store.current == Settings(volume=9, muted=True)
    assert "newer version" in str(store.notices.pop()) and path.read_text() == text


def test_a_full_disk_is_mentioned_once_and_the_changes_are_saved_later(tmp_path, monkeypatch):
    store = SettingsStore(tmp_path)
    with monkeypatch.context() as fault:
        fault.setattr(disk, "sync", disk_full)
        change(store, volume=1)
        change(store, muted=True)
    assert list(map(str, store.notices)) == ["Your settings are not being saved (No space left on device)."]
    store.close()
    assert SettingsStore(tmp_path).current == store.current == Settings(volume=1, muted=True)


def test_settings_apply_without_a_data_folder(tmp_path):
    (tmp_path / "file").touch()
    store = SettingsStore(tmp_path / "file" / "data")
    change(store, speed="slow")
    assert store.current.speed == "slow" and "not being saved" in str(store.notices[-1])


def test_two_copies_keep_each_other_s_groups_and_portraits(tmp_path):
    copies = {name: SettingsStore(tmp_path) for name in ("Family", "Work")}
    for name, store in copies.items():
        store.update(groups=((name, DEFAULT_SETUP),), presets=((name, PRESETS["Tycoon"]),))
        store.update(portraits=((name, "fox"),))
        store.close()
    settings = SettingsStore(tmp_path).current
    assert dict(settings.groups).keys() == dict(settings.presets).keys() == copies.keys()
    assert dict(settings.portraits).keys() == copies.keys()


def test_a_negative_number_is_read_in_quotes_like_any_other(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": 2, "position": ["-1800", "40"]}')
    assert SettingsStore(tmp_path).current == Settings(position=(-1800, 40))
