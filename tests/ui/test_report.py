"""The match report, the ladder and the rating's tile."""

from dataclasses import replace

import pytest

from president_gui.bots.bot import WeightsError
from president_gui.engine.scoring import Goal
from president_gui.session.ladder import LADDER
from president_gui.storage import analyses
from president_gui.text import later
from president_gui.ui.report import panels
from president_gui.ui.report.screen import ReportScreen
from president_gui.ui.widgets import decorations
from tests.matches import scripted
from tests.ui.proofreading import misplaced
from tools import samples
from tools.driver import InlineWorker, inline_workers


def won(players=4, humans=1, deals=2, seed=1):
    return samples.played(samples.seats_of(players, humans), deals, seed, goal=Goal("deals", deals))


def show(d, match, analysed=True):
    d.go.play(samples.analysed(d.services.data_dir, match) if analysed else match)
    d.until(lambda: isinstance(d.app.top, ReportScreen))
    d.step(2)


def test_it_rates_the_match_and_everything_stays_in_reach(drive):
    show(d := drive(), won())
    assert "Provisional: 2 deals of 24" in d.text
    for control, heading in (
        ("review", "Review of deal 2"),
        ("deal:0", "Review of deal 1"),
        ("replay", "Replay"),
        ("scores", "Score sheet"),
        ("play-on", "Points and titles carry on"),
    ):
        d.click(control)
        assert not isinstance(d.app.top, ReportScreen) and heading in d.text
        d.press("escape")
    d.press("return")
    assert d.at_table and not d.table.session.match.results


def test_the_links_open_the_review_at_their_moves(drive):
    show(d := drive(), won(deals=3))
    report = d.app.top._loader.report
    for act, moment in (
        (lambda: d.press("r"), report.turning_point[0]),
        (lambda: d.click("habit"), report.habit.worst),
    ):
        act()
        d.step(2)
        assert (d.app.top.deal, d.app.top.chosen) == (moment.deal, moment.move.number)
        d.press("escape")


def test_friends_choose_whose_report_it_is(drive):
    show(d := drive(), match := won(humans=3))
    for seat in match.humans:
        d.click(f"person:{seat}")
        d.step()
        assert f"Rating of {match.names[seat]}" in d.text
        d.click("deal:0")
        assert d.app.top.seat == seat
        d.press("escape")


def test_assisted_deals_are_shown_but_rate_nobody(drive):
    match = won()
    show(
        d := drive(),
        replace(match, deals=tuple(replace(deal, assisted=frozenset({0})) for deal in match.deals)),
    )
    assert "no hint or undo to be rated" in d.text
    assert "Assisted" in d.app.controls.current["deal:0"].value


def test_it_can_be_used_before_the_analyses_arrive(drive):
    show(d := drive(), won(), analysed=False)
    assert "2 deals are still to be analysed" in d.text and d.offers("rematch")


def test_missing_analyses_are_made_and_missing_weights_are_named(drive, monkeypatch):
    monkeypatch.setattr(analyses, "analyse", samples.made_up_analysis)
    show(
        d := drive(workers=inline_workers(background=InlineWorker())), won(players=8, deals=1), analysed=False
    )
    assert "Provisional: 1 deal of 24" in d.text

    def fail(*_):
        raise WeightsError(later("The weights are missing."))

    monkeypatch.setattr(analyses, "analyse", fail)
    show(d, won(seed=2), analysed=False)
    assert "The weights are missing." in d.text


def test_a_long_match_turns_its_pages(drive):
    show(d := drive(), won(players=8, deals=14))
    for button, deal in (("earlier-deals", 0), ("later-deals", 13)):
        if d.offers(button):
            d.click(button)
        assert d.offers(f"deal:{deal}") and not d.offers(f"deal:{13 - deal}")


@pytest.mark.parametrize("players", [3, 8])
@pytest.mark.parametrize("size", [(1024, 600), (1024, 1400), (3000, 600)])
def test_it_fits(drive, players, size):
    d = drive(size=size)
    d.services.store.update(large_text=True)
    show(d, samples.played(samples.seats_of(players, 2, long_names=True), 1, goal=Goal("deals", 1)))
    assert not misplaced(d.app.canvas)


def test_confetti_comes_to_rest_and_keeps_off_the_panels(drive, pictures):
    d = drive(speed="normal")
    show(d, samples.as_president(won(deals=1)))
    d.step(30)
    panels = d.app.controls.current["main-menu"].box.x * d.app.canvas.scale
    before = set(d.app.canvas.blits)
    d.wait(0.3)
    moved = set(d.app.canvas.blits) - before
    assert moved and all(stamp.clip[0] + stamp.clip[2] < panels for stamp in moved)
    d.wait(decorations.SECONDS)
    assert not d.app.frame(0.1)


def test_the_tile_comes_with_a_rating_opens_the_ladder_and_goes_with_the_match(drive):
    d = drive()
    d.click("no-thanks")
    assert not d.offers("ladder")
    show(d, won())
    d.services.library.flush()
    d.click("main-menu")
    d.step(3)
    d.click("ladder")
    assert all(d.app.controls.current[f"rung:{rung.id}"].enabled for rung in LADDER)
    d.press("escape")
    d.click("history")
    d.step(2)
    d.services.library.delete(d.app.top.result[0].path)
    d.press("escape")
    d.step(3)
    assert not d.offers("ladder")


def test_statistics_lead_to_the_ladder_and_any_table_can_be_played(drive):
    show(d := drive(), won())
    d.services.library.flush()
    d.click("main-menu", "statistics")
    d.step(2)
    assert "Provisional rating" in d.text
    d.click("ladder", "rung:palace")
    assert [seat.bot for seat in d.table.session.match.seats] == [None, "expert", "expert", "expert"]


def test_a_turning_point_that_is_a_mistake_pictures_the_better_move(drive, monkeypatch):
    pictured = []
    monkeypatch.setattr(panels, "draw_fan", lambda c, cards, box: pictured.append(cards))
    thrown = scripted(["3C 2C", "5D", "6H"], "3C", "5D", "6H")
    show(
        d := drive(workers=inline_workers(background=InlineWorker())),
        replace(thrown, goal=Goal("deals", 1)),
        analysed=False,
    )
    assert "could not beat the 2" in d.text
    assert [str(card) for card in pictured[-1]] == ["2C"]
