"""Every screen fits, can be reached and can be read."""

import inspect
import re
from itertools import combinations

import pygame
import pytest

from president_gui.engine import Rules
from president_gui.storage.settings import FELTS
from president_gui.text import say
from president_gui.ui import palette, routes, theme
from president_gui.ui.core.controls import Control
from president_gui.ui.core.screen import Screen
from president_gui.ui.geometry import Box, scale_for
from president_gui.ui.graphics import fonts
from president_gui.ui.table.layout.plan import BELOW_PLATE, PILE_REACH, plan_for, plate_of
from tests.ui.proofreading import cut_short, inside, misplaced, untranslated
from tools import tour

# Given the same context, but not screens.
NOT_SCREENS = r"read|resume|\w+Mode"
EXTREMES = [(1024, 600), (1024, 1400), (1280, 720), (3840, 2160), (5120, 1440), (3000, 600)]


def check_screen(d, name):
    c = d.app.canvas
    assert c.labels, name
    assert not misplaced(c), name
    for control in c.controls:
        assert control.clip or inside(control.box, c.box), (name, control.id)
        if control.id.startswith("card:") or (control.command and control.enabled and not control.clip):
            d.point_on(control.id)
        assert control.name and re.fullmatch(r"[a-z][a-z0-9_-]*(:.+)?", control.id), (name, control.id)
        assert control.value is not None or control.role in ("button", "area", "dialog"), (name, control.id)
    keys = [key for command in d.app.top.offers() | d.app.controls.offers() for key in command.keys]
    for unique in (keys, [control.id for control in c.controls]):
        assert len(set(unique)) == len(unique), (name, unique)


@pytest.mark.parametrize(("size", "large_text"), [((1024, 600), True), ((2560, 1080), False)])
def test_every_screen_with_eight_long_names(drive, size, large_text):
    d = drive(size=size)
    d.services.store.update(large_text=large_text)
    for name in tour.everything(d, 8, long_names=True):
        d.step()
        check_screen(d, name)


@pytest.mark.parametrize("players", range(3, 9))
def test_the_table_for_every_seat_count_at_extreme_sizes(drive, players):
    seats = tour.seats_of(players, long_names=True)
    match = tour.as_president(tour.played(seats, 1, players, Rules(exchange="double")))
    d = drive(match.with_next_deal())
    d.services.store.update(large_text=True, tracker=True)
    for size in (EXTREMES[0], EXTREMES[3], EXTREMES[5]):
        d.resize(size)
        check_screen(d, size)
        assert sum(name.startswith("card:") for name in d.app.controls.current) >= 52 // players + 2


@pytest.mark.parametrize("size", EXTREMES)
@pytest.mark.parametrize(("players", "note_room"), [*((n, 0) for n in range(3, 9)), (3, 66), (4, 66)])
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
        Box.around(*plan.pile, 2 * PILE_REACH * plan.pile_width, 1.4 * plan.pile_width),
    ]
    assert all(inside(part, window) for part in parts)
    assert not [(a, b) for a, b in combinations(parts, 2) if a.inset(0.5).meet(b)]


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def test_all_text_is_translated_whole_and_legible(drive, monkeypatch, pseudo_language):
    # With invisible ink, the pixel under a label is its background.
    render = fonts.render
    monkeypatch.setattr(fonts, "render", lambda *text: pygame.Surface(render(*text).size, pygame.SRCALPHA))
    d = drive()
    faults, visited = {}, set()
    for name in tour.everything(d, 8):
        d.step()
        c = d.app.canvas
        visited.add(type(d.app.top).__name__)
        for fault in (*untranslated(d), *cut_short(d), *misplaced(c)):
            faults.setdefault(fault, name)
        for label in c.labels:
            behind = d.app.window.surface.get_at((label.box.cx * c.scale, label.box.cy * c.scale))
            if contrast(label.colour, behind) < 4.5:
                faults.setdefault(f"faint: {label.text}", name)
    assert not faults, "\n".join(f"{name}: {fault}" for fault, name in faults.items())
    # The tour must leave out no screen that the routes can open.
    opened = re.findall(r"(\w+)\(\*self\._context", inspect.getsource(routes))
    assert visited == {name for name in opened if not re.fullmatch(NOT_SCREENS, name)}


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
        (lambda c: c.text(say("History"), c.box.right - 20, 100), "off the window"),
        (lambda c: [c.text(say("History"), x, 100) for x in (100, 130)], "overlapping"),
    ],
)
def test_the_proofreading_finds_each_fault(drive, pseudo_language, draw, fault):
    d = drive()
    d.app.stack.push(type("Proof", (Screen,), {"draw": lambda self, c: draw(c)})(d.services, d.go))
    d.step()
    found = [*untranslated(d), *cut_short(d), *misplaced(d.app.canvas)]
    assert [each.partition(":")[0] for each in found] == ([fault] if fault else [])


@pytest.mark.parametrize("felt", FELTS)
def test_text_stands_out_on_every_felt(felt):
    tones = palette.palette(felt)
    behind = (*palette.FELTS[felt], tones.panel, tones.raised, tones.hover, tones.gold_wash)
    for ink in (theme.TEXT, tones.muted, theme.GOLD):
        assert min(contrast(ink, colour) for colour in behind) >= 4.5
    assert contrast(tones.disabled, tones.panel) >= 4.5


def test_tab_reaches_every_control_and_shows_where_it_is(drive):
    d = drive()
    for name in tour.menus(d):
        stops = {control.id for control in d.app.canvas.controls if control.focusable and control.enabled}
        before, reached, looks = d.app.top.focus, set(), {tuple(d.app.canvas.stamps)}
        for _ in stops:
            d.press("tab")
            reached.add(d.app.top.focus)
            looks.add(tuple(d.app.canvas.stamps))
        assert reached == stops, name
        assert len(looks) >= len(stops), name
        d.press("tab")  # back to the top of any list
        d.app.top.focus = before
        d.press("page up", "page up", "page up", "page up", "page up")
