import random
from contextlib import closing

import pytest

from president_gui.coach import review
from president_gui.storage import analyses
from tools import samples
from tools.monkey import __main__ as command
from tools.monkey import checks, parts, reach, scenes
from tools.monkey.events import Monkey
from tools.monkey.late import LateDriver


@pytest.mark.usefixtures("easel")
def test_random_input_breaks_nothing(tmp_path):
    monkey = Monkey(tmp_path, 1)
    monkey.run(300)
    assert sum(kind == "Screens" for kind, _ in monkey.reach) >= 8
    assert set(monkey.reach) < reach.everywhere()


@pytest.mark.usefixtures("easel")
def test_every_scene_leaves_the_title_and_has_a_way_back(tmp_path, monkeypatch):
    for module in (review, analyses):
        monkeypatch.setattr(module, "analyse", samples.made_up_analysis)
    with closing(LateDriver(tmp_path, luck := random.Random(1))) as d:
        for scene in scenes._SCENES:
            scene(d, luck)
            d.step()
            assert len(d.app.stack.screens) > 1, scene
            checks.check_not_stuck(d)


@pytest.mark.usefixtures("easel")
def test_a_failing_part_gives_its_seed_and_the_others_go_on(monkeypatch, capsys):
    def run(monkey, events):
        monkey.sent = events
        assert events == parts.PART, "It broke."

    monkeypatch.setattr(command, "on_all_cores", lambda work, pieces: list(map(work, pieces)))
    monkeypatch.setattr(Monkey, "run", run)
    assert command.main(["--seed", "7", "--events", str(2 * parts.PART + 10)]) == 1
    out, errors = capsys.readouterr()
    assert "3 parts, of which 1 failed" in out and "--seed 9 --events 10" in out and "It broke." in errors
    assert "RoadScreen" in out.partition("Never reached:")[2]
