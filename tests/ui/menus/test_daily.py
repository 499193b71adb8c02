import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pygame

from president_gui.record import load_match
from president_gui.session.daily import daily_match, for_a_bot, play_out
from president_gui.text.places import ordinal
from president_gui.ui.menus.daily import DailyScreen
from tools.driver import HeldWorker, inline_workers
from tools.samples import earlier_try


def at_the_page(d):
    d.step(2)
    if d.offers("no-thanks"):
        d.click("no-thanks")
    d.step()
    d.click("daily")
    return d


def finish(d, level="medium"):
    d.play_deal(level=level)
    d.wait(1)
    d.press("return")
    d.step(2)
    assert isinstance(d.app.top, DailyScreen)


def test_the_offer_of_lessons_has_the_row_first_and_the_title_starts_no_job(drive):
    d = drive(workers=inline_workers(processes := HeldWorker(), processes))
    d.wait(1)
    assert not d.offers("daily")
    d.click("no-thanks")
    d.step()
    assert "Play today" in d.text and not d.offers("practice") and not processes.jobs


def test_one_try_without_help_survives_quitting_and_lengthens_the_streak(drive, tmp_path):
    d = drive()
    d.services.library.new_file().save(earlier_try(1))
    at_the_page(d).press("return")
    for _ in range(3):
        d.until_needed()
        d.take_turn()
    d.until_needed()
    before = d.table.session.match
    d.press("u", "h", "g")
    assert d.at_table and d.table.session.match == before and not d.table.turn.note
    d.press("escape")
    assert d.offers("resume") and not d.offers("players") and str(before.seed) not in d.text

    d = at_the_page(drive())
    d.press("return")
    assert d.table.session.match.deals == before.deals
    finish(d)
    assert not d.offers("play-daily") and "2 days in a row" in d.text
    d.press("return")
    assert pygame.scrap.get_text().startswith("President daily deal") and pygame.scrap.get_text() in d.text
    d.click("watch-expert")
    assert d.app.top.match.results[0].index(0) == before.daily.par
    d.app.top.update(10)
    assert d.app.top.step > 0, "it plays without being asked again"
    d.press("escape")
    reviewed = []
    d.go.review = lambda match, deal: reviewed.append((match.daily, deal))
    d.click("review")
    assert reviewed == [(before.daily, 0)]
    d.go.home()
    d.step(2)
    assert "2-day streak" in d.text
    d.services.library.flush()
    assert len(list((tmp_path / "data" / "matches").iterdir())) == 2


def test_a_par_set_by_an_earlier_expert_stands_and_no_other_game_is_shown_for_it(drive):
    d, tried = drive(), earlier_try(0)
    par = (play_out(for_a_bot(date.today(), "Bot", "expert")).results[0].index(0) + 1) % 4
    d.services.library.new_file().save(replace(tried, daily=tried.daily._replace(par=par)))
    at_the_page(d).step(2)
    assert f"Par {ordinal(par)}" in d.text and d.offers("copy-result") and not d.offers("watch-expert")


def test_a_past_day_is_played_for_fun_and_a_later_one_is_not_offered(drive):
    d = at_the_page(drive())
    assert not d.offers(f"day:{date.today() + timedelta(1)}")
    d.click("earlier-month")
    day = (date.today().replace(day=1) - timedelta(1)).replace(day=10)
    d.click(f"day:{day}")
    assert "does not count" in d.text
    d.press("return")
    assert d.table.session.match.daily.day == day
    finish(d)
    assert "0 days in a row" in d.text and "just for fun" in d.text


def test_a_try_begun_before_par_is_known_gets_it_in_its_file(drive):
    d = drive(daily_match(date.today()))
    d.step(2)
    d.services.library.flush()
    assert load_match(d.table.session.file.path).daily.par in range(4)


def test_the_title_follows_the_clock_and_loses_nothing_by_it(drive, monkeypatch):
    d, now = drive(), time.time()
    for ago in (0, 1):
        d.services.library.new_file().save(earlier_try(ago))
    at_the_page(d).press("escape")
    for days, shown in ((30, False), (-30, False), (0, True)):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
        d.step(2)
        assert ("2-day streak" in d.text) == shown


def test_history_names_a_try_and_warns_that_deleting_it_costs_the_streak(drive):
    d = drive()
    d.services.library.new_file().save(earlier_try(1))
    d.services.library.flush()
    d.click("history")
    d.until(lambda: "3 medium bots · Daily deal" in d.text)
    d.press("delete")
    assert "removed from your streak" in d.text


def test_a_rehearsed_deal_is_assisted_on_every_screen_and_in_the_shared_line(drive):
    d = drive()
    d.services.library.new_file().save(replace(earlier_try(0), daily=None, started=1e9, updated=1e9))
    assert "does not count" in at_the_page(d).text
    d.press("return")
    finish(d)
    d.press("return")
    assert "0 days in a row" in d.text and "just for fun" in pygame.scrap.get_text()
    d.press("escape")
    d.click("history")
    assert "Deal 1 · Assisted" in d.text


def test_the_streak_beside_a_result_is_that_days_whatever_the_clock_says(drive, monkeypatch):
    d, tried = drive(), earlier_try(0)
    for day in (*(date(2027, 3, number) for number in (1, 2, 3, 5)), date(2028, 3, 1)):
        d.services.library.new_file().save(
            replace(tried, started=day.toordinal(), daily=tried.daily._replace(day=day))
        )
    for now in (
        datetime(2027, 3, 5, 7, tzinfo=UTC),
        datetime(2027, 3, 5, 13, tzinfo=UTC),
        datetime(2027, 9, 1),
    ):
        monkeypatch.setattr(time, "time", now.timestamp)
        d.go.daily(date(2027, 3, 5))
        d.step(2)
        assert "1 day in a row" in d.text and "That is" not in d.text.partition("I finished")[2][:40]
        d.click("day:2027-03-03", "copy-result")
        assert d.text.count("3 days in a row") == 2 and "3 days in a row" in pygame.scrap.get_text()
        d.press("escape")
