"""Everything fits, can be reached and can be read. test_tours.py takes these checks to every screen."""

from itertools import combinations

import pytest

from president_gui.engine import Rules
from president_gui.storage.settings import FELTS
from president_gui.text import say
from president_gui.ui import theme
from president_gui.ui.core.controls import Control
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box, scale_for
from president_gui.ui.table.layout.plan import BELOW_PLATE, PILE_REACH, plan_for, plate_of
from tests.ui.proofreading import broken_words, contrast, cut_short, inside, misplaced, untranslated, unusable
from tools import samples, tour

EXTREMES = [(1024, 600), (1024, 1400), (1280, 720), (3840, 2160), (5120, 1440), (3000, 600)]


@pytest.mark.parametrize("players", range(2, 9))
def test_the_table_for_every_seat_count_at_extreme_sizes(drive, players):
    seats = samples.seats_of(players, long_names=True)
    match = samples.as_president(samples.played(seats, 1, players, Rules(exchange="double")))
    d = drive(match.with_next_deal())
    d.services.store.update(large_text=True, tracker=True)
    for size in (EXTREMES[0], EXTREMES[3], EXTREMES[5]):
        d.resize(size)
        assert not [*misplaced(d.app.canvas), *unusable(d)], size
        assert sum(name.startswith("card:") for name in d.app.controls.current) >= min(15, 52 // players) + 2


@pytest.mark.parametrize("size", EXTREMES)
@pytest.mark.parametrize(("players", "note_room"), [*((n, 0) for n in range(2, 9)), (3, 66), (4, 66)])
def test_the_parts_of_the_table_never_meet(size, players, note_room):
    scale = scale_for(size)
    window = Box(0, 0, size[0] / scale, size[1] / scale)
    plan = plan_for(window, players, note_room)
    own, *others = map(plan.seat_box, plan.seats)
    fan, plates = plan.fan_spread + 1.15 * plan.fan_width, list(map(plate_of, others))
    parts = [
        *(box.cut_left(box.h)[0] for box in others),
        *(
            Box(b.right - fan - 18, b.y - plan.fan_rise, fan + 18, plan.fan_rise + b.h + BELOW_PLATE)
            for b in plates
        ),
        own,
        plan.header,
        plan.hand._replace(y=plan.hand.y - plan.lift, h=plan.hand.h + plan.lift),
        plan.bar,
        plan.caption,
        plan.corner,
        plan.markers,
        plan.spares,
        Box.around(*plan.pile, 2 * PILE_REACH * plan.pile_width, 1.4 * plan.pile_width),
    ]
    assert all(inside(part, window) for part in parts)
    assert not [(a, b) for a, b in combinations(parts, 2) if a.inset(0.5).meet(b)]


ROOM = Box(100, 100, 90, 22)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda c: c.text(say("{name} won", name="Maple"), 100, 100), None),
        (lambda c: c.text("Play again", 100, 100), "untranslated"),
        (lambda c: c.text(say("History") + " of Maple", 100, 100), "untranslated"),
        (lambda c: c.control(Control("play", "button", "Play", ROOM)), "untranslated"),
        (lambda c: c.text(say("Start the match"), 100, 100, width=90), "cut short"),
        (lambda c: c.fitted(say("Choose players and rules"), ROOM), "cut short"),
        (lambda c: c.paragraph(say("Statistics"), ROOM._replace(w=70)), "broken word"),
        (lambda c: c.text(say("History"), c.box.right - 20, 100), "off the window"),
        (lambda c: [c.text(say("History"), x, 100) for x in (100, 130)], "overlapping"),
    ],
)
def test_the_proofreading_finds_each_fault(drive, pseudo_language, draw, fault):
    d = drive()
    d.app.stack.push(type("Proof", (Screen,), {"draw": lambda self, c: draw(c)})(d.services, d.go))
    d.step()
    found = [*untranslated(d), *cut_short(d), *broken_words(d), *misplaced(d.app.canvas)]
    assert [each.partition(":")[0] for each in found] == ([fault] if fault else [])


@pytest.mark.parametrize("felt", [*FELTS, "hall", "revolution"])
def test_text_stands_out_on_every_felt(felt):
    tones = theme.palette(felt)
    behind = (*theme.FELTS[felt], tones.panel, tones.raised, tones.hover, tones.gold_wash)
    for ink in (theme.TEXT, tones.muted, theme.GOLD):
        assert min(contrast(ink, colour) for colour in behind) >= 4.5
    assert contrast(tones.disabled, tones.panel) >= 4.5


def test_tab_reaches_every_control_and_shows_where_it_is(drive):
    d, tried = drive(), []
    for name in tour.menus(d):
        stops = {control.id for control in d.app.canvas.controls if control.focusable and control.enabled}
        if (type(d.app.top), stops) in tried:  # the same page, scrolled
            continue
        tried.append((type(d.app.top), stops))
        before, reached, looks = d.app.top.focus, set(), {tuple(d.app.canvas.blits)}
        for _ in stops:
            d.press("tab")
            reached.add(d.app.top.focus)
            looks.add(tuple(d.app.canvas.blits))
        assert reached == stops, name
        assert len(looks) >= len(stops), name
        d.press("tab")  # back to the top of any list
        d.app.top.focus = before
        d.press("page up", "page up", "page up", "page up", "page up")
