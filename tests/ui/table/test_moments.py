"""The four moments, the reversed table, and what the Play button promises."""

from dataclasses import replace

import pytest

from president_gui.engine import parse_action
from president_gui.engine.events import Fell, WentOut
from president_gui.ui import theme
from president_gui.ui.animation.stage import beats_for
from tests.matches import actions_of, scripted
from tools import samples, tour

HANDS = ["5C 5D 5H 5S 8C 9D JC 2C", "3D 4D TD", "6H 7H QH"]


def toppling():
    return scripted(
        ["9D", "5C 4C", "6H 7H"], "5C", "pass", previous=(1, 2, 0), exchange="none", downfall=True
    )


def at_the_moment(drive, name, **settings):
    match, action = tour.first_moment(wanted := tour.MOMENTS[name])
    d = drive(match, speed="normal")
    d.services.store.update(**settings)
    d.table.session.act(action)
    d.until(lambda: d.table.stage.beat and wanted(d.table.stage.beat.event), dt=0.1)
    return d


@pytest.mark.parametrize("name", tour.MOMENTS)
def test_a_moment_moves_unless_motion_is_reduced(drive, pictures, name):
    for reduced in (False, True):
        d = at_the_moment(drive, name, reduced_motion=reduced, rivals_talk=False)
        stage, middle = d.table.stage, (300, 60, 424, 330)
        assert stage.beat.full
        frames = set()
        for share in (0.55, 0.65):
            d.step(dt=share * stage.beat.seconds - stage.elapsed)
            frames.add(d.app.window.surface.subsurface(middle).copy().get_buffer().raw)
        assert len(frames) == 2 - reduced


@pytest.mark.parametrize("skip", [lambda d: d.press("p"), lambda d: d.click_at(d.point_on("menu"))])
def test_one_key_or_click_skips_first_out_and_the_downfall_and_does_nothing_else(drive, skip):
    d = drive(toppling(), speed="normal")
    d.press("9", "return")
    d.until(lambda: isinstance(d.table.stage.beat.event, WentOut))
    skip(d)
    assert d.at_table and any(isinstance(event, Fell) for event in d.table.shown.events)
    assert d.table.stage.beat.kind != "moment" and actions_of(d.table.session)[-1] == "9D"


def test_a_bots_cut_and_first_place_are_played_small():
    deal = scripted(["8C", "4D 5D", "6H 7H"], eights_clear=True).deals[0].state
    events = deal.apply(parse_action("8C")).events[2:]
    for people in ((0,), (1,)):
        assert [beats_for(deal.view(0), event, people)[0].full for event in events] == [0 in people] * 2


def test_the_fallen_president_has_no_crown_title_or_medal(drive):
    match = toppling().after(parse_action("9D"))
    d = drive(match)
    d.press("escape")
    place = next(label for label in d.app.canvas.labels if label.text == "3rd")
    assert place.colour != theme.ON_GOLD and "3rd Downfall" in d.text


@pytest.mark.parametrize(("felt", "turned"), [("green", "revolution"), ("wine", "observatory")])
@pytest.mark.parametrize(("rule", "play"), [("revolution", "5C 5D 5H 5S"), ("jack_back", "JC")])
def test_a_reversed_order_is_visible_for_as_long_as_it_lasts(drive, felt, turned, rule, play):
    for passes, lasting in ((0, True), (2, rule == "revolution")):
        d = drive(scripted(HANDS, play, *["pass"] * passes, humans=3, **{rule: True}))
        d.services.store.update(felt=felt)
        d.redraw()
        assert d.app.canvas.tone(theme.PANEL) == theme.palette(turned if lasting else felt).panel
        assert ("2 A K Q J 10" in d.text) == lasting


@pytest.mark.parametrize(
    ("hands", "before", "rules", "key", "label"),
    [
        (HANDS, [], {"eights_clear": True}, "8", "Play single 8 · clears the pile"),
        (HANDS, [], {"revolution": True}, "5", "Play four 5s · starts a revolution"),
        (HANDS, [], {"jack_back": True}, "j", "reverses the order"),
        (HANDS, [], {}, "8", "Play single 8"),
        (["3C 4C", "9C", "6H"], ["3C"], {"suit_lock": True}, "9", "you go out · locks the suit"),
        (["9C 4C", "9D 3D", "6H"], ["9C"], {"equal_rank": "skips"}, "9", "skips a player"),
    ],
)
def test_play_says_what_the_play_will_do(drive, hands, before, rules, key, label):
    d = drive(scripted(hands, *before, humans=3, **rules))
    d.press("space", key)
    assert d.app.controls.current["play"].name.endswith(label)


def test_the_header_has_four_buttons_and_the_menu_the_rest(drive):
    d = drive(scripted(HANDS, "9D", "TD", "pass", runs="overlap"))
    top = [control.id for control in d.app.canvas.controls if control.box.y < 40]
    assert top == ["hint", "undo", "tracker", "menu"]
    d.click("undo", "menu")
    assert all(map(d.offers, ("redo", "sort", "log", "scores", "rules", "players")))
    d.click("sort")
    assert d.at_table and d.services.settings.by_suit


def test_the_pile_runs_faster_only_for_a_lone_player_who_cannot_answer(drive):
    def seconds(card, humans):
        match = scripted(["8H 4H", f"3C {card}", "9D 4D", "TH 5H"], "8H", "pass", humans=2)
        seats = (replace(match.seats[0], bot="medium" if humans == 1 else None), *match.seats[1:])
        d = drive(samples.played_by(match, seats), speed="normal")
        d.until(lambda: len(actions_of(d.table.session)) == 4)
        return d.services.now

    assert seconds("4C", 1) < seconds("2C", 1) - 0.2
    assert seconds("4C", 2) == seconds("2C", 2)
