"""The fixtures are files as the releases wrote them. Players have such files, so never edit them."""

import json
import shutil
from dataclasses import replace

import pytest

from president_gui.engine.rules import PRESETS, Rules
from president_gui.engine.scoring import Goal
from president_gui.record.match import Seat
from president_gui.storage.settings import Settings, SettingsStore, Setup
from president_gui.text.places import Titles
from tests.record.matches import FIXTURES

FIRST_RELEASE = Settings(
    speed="fast",
    volume=35,
    muted=True,
    auto_pass=False,
    tracker=True,
    four_colour=True,
    felt="wine",
    back="plum",
    large_text=True,
    reduced_motion=True,
    window=(1600, 900),
    fullscreen=True,
    setup=Setup(
        (Seat("Ann"), Seat("Maple", "medium"), Seat("Flint", "easy")),
        Goal("deals", 5),
        Rules(lockout=True),
        False,
    ),
    presets=(("Friday", Rules(revolution=True)),),
    lessons_offered=True,
    completed=frozenset({"lead", "puzzle-1"}),
)
SETUP = Setup(
    (Seat("Ann"), Seat("Ben", hints=False), Seat("Cy"), Seat("Wren", "master")),
    Goal("deals", 5),
    PRESETS["Contest"],
    hints=True,
    quick_passes=True,
    open_hands=True,
    titles=Titles("Queen Bee", "Deputy", "Helper", "Dishwasher"),
)
SECOND_RELEASE = Settings(
    language="de",
    double_click=True,
    by_suit=True,
    position=(-1800, 40),
    maximised=True,
    setup=SETUP,
    presets=(("Friday", Rules(revolution=True)), ("Tokyo", PRESETS["Daifugo"])),
    portraits=(("Ann", "otto"),),
    groups=(("Family", replace(SETUP, rules=Rules(lockout=True), quick_passes=False)),),
)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("settings1.json", FIRST_RELEASE),
        ("settings1-second-release.json", SECOND_RELEASE),
        ("settings2.json", SECOND_RELEASE),
    ],
)
def test_a_stored_file_opens_whole_and_is_saved_in_the_newest_format(tmp_path, name, expected):
    path = shutil.copy(FIXTURES / name, tmp_path / "settings.json")
    store = SettingsStore(tmp_path)
    assert store.current == expected
    store.update(volume=1)
    store.close()
    assert not store.notices
    assert json.loads(path.read_bytes())["format"] == 2 and b"newer_" not in path.read_bytes()
    assert SettingsStore(tmp_path).current == replace(expected, volume=1)


def opened(folder, text):
    (folder / "settings.json").write_text(text)
    store = SettingsStore(folder)
    store.close()
    return store.current


def test_a_group_keeps_its_newer_rules(tmp_path):
    values = json.loads((FIXTURES / "settings1-second-release.json").read_bytes())
    values["groups"] = {"Club": values["setup"]}
    assert opened(tmp_path, json.dumps(values)).groups == (("Club", SETUP),)


def test_a_preset_that_both_releases_saved_under_one_name_is_listed_once(tmp_path):
    text = (
        '{"format": 1, "presets": {"Ours": {"lockout": true}}, "newer_presets": {"Ours": {"jokers": "one"}}}'
    )
    assert opened(tmp_path, text).presets == (("Ours", Rules(jokers="one")),)


def test_a_cut_short_file_keeps_the_newer_keys_that_arrived(tmp_path):
    text = (FIXTURES / "settings1-second-release.json").read_text()
    assert opened(tmp_path, text[: text.index('"portraits"')]).setup == SETUP


@pytest.mark.parametrize("key", ["setup", "groups", "presets", "newer_presets"])
@pytest.mark.parametrize("junk", [7, [7], {"seats": [7], "newer_rules": 7}])
def test_junk_under_an_old_key_costs_only_itself(tmp_path, key, junk):
    assert opened(tmp_path, json.dumps({"format": 1, "felt": "blue", key: junk})) == Settings(felt="blue")
