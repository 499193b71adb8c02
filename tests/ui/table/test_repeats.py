from dataclasses import replace

import pytest

from president_gui.engine.scoring import Goal
from president_gui.record import load_match
from tests.matches import scripted
from tools.driver import InlineWorker, inline_workers

MATCH = replace(scripted(["3C", "4D", "5H"]), goal=Goal("deals", 1), started=200)


@pytest.mark.parametrize(("seed", "started", "seen"), [(7, 100, True), (8, 100, False), (7, 200, False)])
def test_the_results_say_that_a_number_used_again_is_assisted(drive, monkeypatch, seed, started, seen):
    drive().services.library.new_file().save(replace(MATCH, seed=seed, started=started))
    d = drive(MATCH, workers=inline_workers(background=InlineWorker()))
    file = d.table.session.file
    d.play_deal()
    d.until(lambda: d.offers("continue"))
    assert ("Assisted" in d.text) == seen
    d.click("continue")
    assert d.app.top._match.deals[0].helped == ({0} if seen else set())
    assert d.services.library.flush() and not load_match(file.path).deals[0].assisted
