"""The match report, and the rating."""

from dataclasses import replace

import pytest

from president_gui.bots.bot import WeightsError
from president_gui.coach.rating import rank_of
from president_gui.engine.scoring import Goal
from president_gui.storage import analyses
from president_gui.text import later
from president_gui.text.report import rank_name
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
    assert "8 more deals to get a rating" in d.text
    for control, heading in (
        ("review", "Review of deal"),
        ("scores", "Score sheet"),
        ("play-on", "Points and titles carry on"),
    ):
        d.click(control)
        assert not isinstance(d.app.top, ReportScreen) and heading in d.text
        d.press("escape")
    d.press("return")
    assert d.at_table and not d.table.session.match.results


def test_the_review_opens_at_the_lesson(drive):
    show(d := drive(), won(deals=3))
    lesson = d.app.top._loader.report.lesson
    assert f"Deal {lesson.deal + 1}, move {lesson.listed_as}" in d.text
    d.press("r")
    d.step(2)
    assert (d.app.top.deal, d.app.top.chosen) == (lesson.deal, lesson.move.number)
    assert f"Move {lesson.listed_as}" in d.text


def test_friends_choose_whose_report_it_is(drive):
    show(d := drive(), match := won(humans=3))
    for seat in match.humans:
        d.click(f"person:{seat}")
        d.step()
        assert f"Rating of {match.names[seat]}" in d.text
        d.click("review")
        assert d.app.top.seat == seat
        d.press("escape")


def test_assisted_deals_are_shown_but_rate_nobody(drive):
    match = won()
    show(
        d := drive(),
        replace(match, deals=tuple(replace(deal, assisted=frozenset({0})) for deal in match.deals)),
    )
    assert "10 more deals to get a rating" in d.text and "No deal of this match counts" in d.text


def test_it_can_be_used_before_the_analyses_arrive(drive):
    show(d := drive(), won(), analysed=False)
    assert "2 deals still to look at" in d.text and d.offers("rematch")


def test_missing_analyses_are_made_and_missing_weights_are_named(drive, monkeypatch):
    monkeypatch.setattr(analyses, "analyse", samples.made_up_analysis)
    show(
        d := drive(workers=inline_workers(background=InlineWorker())), won(players=8, deals=1), analysed=False
    )
    assert "still to look at" not in d.text

    def fail(*_):
        raise WeightsError(later("The weights are missing."))

    monkeypatch.setattr(analyses, "analyse", fail)
    show(d, won(seed=2), analysed=False)
    assert "The weights are missing." in d.text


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


def test_the_report_and_statistics_show_the_same_rating(drive):
    show(d := drive(), won(deals=10))
    rating = d.app.top._loader.rating.value
    assert f"{rank_name(rank_of(rating))} {rating}" in d.text
    d.services.library.flush()
    d.click("main-menu", "history", "statistics")
    d.step(2)
    assert f"{rating} {rank_name(rank_of(rating))}" in d.text


def test_the_lesson_gives_its_reason_under_the_players_place(drive):
    thrown = scripted(["3C 2C", "5D", "6H"], "3C", "5D", "6H")
    d = drive(workers=inline_workers(background=InlineWorker()))
    show(d, replace(thrown, goal=Goal("deals", 1)), analysed=False)
    assert "You finished 3rd" in d.text and "could not beat the 2" in d.text
    assert "These unseen cards could beat the 3" in d.text


def test_statistics_have_waiting_deals_graded(drive, monkeypatch):
    monkeypatch.setattr(analyses, "analyse", samples.made_up_analysis)
    d = drive(workers=inline_workers(background=InlineWorker()))
    d.services.library.new_file().save(won())
    d.services.library.flush()
    d.click("history", "statistics")
    d.until(lambda: d.app.top.result and len(d.app.top.result.players["You"].accuracies) == 2)
