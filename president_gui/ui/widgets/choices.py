"""Controls that hold a value: a row of choices, a switch, a slider and a number with steps."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from president_gui.text import say_as
from president_gui.text.spoken import labelled
from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control, State
from president_gui.ui.core.keyboard import Key
from president_gui.ui.geometry import Box, Point, clamp
from president_gui.ui.widgets.buttons import Button

T = TypeVar("T")
SWITCH_WIDTH = 110


def _sideways(step: Callable[[int], object]) -> Callable[[Key], bool]:
    def on_key(key: Key) -> bool:
        if key.chord not in ("left", "right"):
            return False
        step(1 if key.chord == "right" else -1)
        return True

    return on_key


def _group(
    c: Canvas,
    id: str,
    name: str,
    box: Box,
    options: Sequence[tuple[T, str]],
    value: T,
    choose: Callable[[T], object],
) -> State:
    """The control that takes the keys for a row of options."""
    values = [option for option, _ in options]
    at = values.index(value) if value in values else -1
    on_key = _sideways(lambda step: choose(values[int(clamp(at + step, 0, len(values) - 1))]))
    return c.control(
        Control(
            id,
            "choices",
            name,
            box,
            lambda: choose(values[(at + 1) % len(values)]),
            value=options[at][1] if at >= 0 else "",
            on_key=on_key,
        )
    )


def swatches(
    c: Canvas,
    id: str,
    name: str,
    box: Box,
    options: Sequence[tuple[str, str, str]],
    value: str,
    choose: Callable[[str], object],
) -> None:
    """One of some (value, name, colour) options, against the right of a box."""
    box = box.cut_right(min(box.w, 46 * len(options)))[0]
    whole = _group(c, id, name, box, [option[:2] for option in options], value, choose)
    for (option, label, colour), cell in zip(options, box.columns(len(options)), strict=True):
        chosen, pick = option == value, partial(choose, option)
        control = Control(
            f"{id}:{option}", "choice", label, cell, pick, value=chosen, focusable=False, tooltip=True
        )
        hovered = c.control(control).hovered
        border = theme.GOLD if chosen else theme.TEXT if hovered else theme.EDGE
        c.panel(cell.at_most(36, 36), colour, border, 18, 3 if chosen else 1)
        if chosen:
            c.icon("check", cell.cx, cell.cy, 20)
    if whole.focused:
        c.focus_ring(box)


def segmented(
    c: Canvas,
    id: str,
    name: str,
    box: Box,
    options: Sequence[tuple[T, str]],
    value: T,
    choose: Callable[[T], object],
) -> None:
    """One of a few (value, label) options. Each part's control is "id:value"."""
    whole = _group(c, id, name, box, options, value, choose)
    c.panel(box, theme.BACKDROP, theme.LINE, theme.CONTROL_RADIUS)
    inner = box.inset(3)
    wants = [c.measure(label, theme.STRONG) + 36 for _, label in options]
    x = inner.x
    for (option, label), want in zip(options, wants, strict=True):
        part = Box(x, inner.y, inner.w * want / sum(wants), inner.h)
        x = part.right

        def pick(option: T = option) -> None:
            choose(option)

        state = c.control(
            Control(
                f"{id}:{str(option).lower()}",
                "choice",
                label,
                part,
                pick,
                value=option == value,
                focusable=False,
            )
        )
        if option == value:
            c.panel(part, theme.HOVER, theme.GOLD, 8)
        elif state.hovered:
            c.panel(part, theme.HOVER if state.pressed else theme.RAISED, None, 8)
        colour = theme.TEXT if option == value else theme.MUTED
        c.text(label, part.cx, part.cy, theme.STRONG, colour, "centre", part.w - 10)
    if whole.focused:
        c.focus_ring(box)


def segmented_width(c: Canvas, options: Sequence[tuple[object, str]], least: float) -> float:
    """`least`, or more if the labels need it."""
    return max(least, sum(c.measure(label, theme.STRONG) + 24 for _, label in options) + 6)


def switch(c: Canvas, id: str, name: str, box: Box, on: bool, choose: Callable[[bool], object]) -> None:
    """On or off, against the right of a box."""
    whole, _ = box.cut_right(104)
    state = c.control(Control(id, "switch", name, whole, lambda: choose(not on), value=on))
    track = Box(box.right - 56, box.cy - 15, 56, 30)
    c.text(
        say_as("switch", "On") if on else say_as("switch", "Off"),
        track.x - 12,
        box.cy,
        theme.STRONG,
        theme.TEXT if on else theme.MUTED,
        "right",
    )
    c.panel(
        track, theme.SWITCHED_ON if on else theme.BACKDROP, theme.TEXT if state.hovered else theme.EDGE, 15
    )
    side = 19 if state.pressed else 22
    knob = Box.around(track.right - 15 if on else track.x + 15, track.cy, side, side)
    c.panel(knob, theme.TEXT if on else theme.DISABLED, None, 11)
    if state.focused:
        c.focus_ring(track, 15)


def slider(
    c: Canvas,
    id: str,
    name: str,
    box: Box,
    value: int,
    most: int,
    choose: Callable[[int], object],
    step: int = 1,
) -> None:
    """A whole number from 0 to `most`."""
    track = Box(box.x + 11, box.cy - 3, box.w - 22, 6)

    def slide(point: Point, clicks: int = 1) -> None:
        choose(round(clamp((point[0] - track.x) / track.w, 0, 1) * most / step) * step)

    def set_value(number: str | float) -> None:
        if isinstance(number, float) and math.isfinite(number):
            choose(round(clamp(number, 0, most)))

    on_key = _sideways(lambda way: choose(int(clamp(value + way * step, 0, most))))
    state = c.control(
        Control(
            id,
            "slider",
            name,
            box,
            value=value,
            on_press=slide,
            on_drag=slide,
            on_key=on_key,
            set_value=set_value,
            limits=(most, step),
        )
    )
    share = value / most if most else 0
    meter(c, track, share, theme.GOLD)
    side = 24 if state.hovered else 20
    knob = Box.around(track.x + track.w * share, box.cy, side, side)
    c.panel(knob, theme.TEXT, None, 12)
    if state.focused:
        c.focus_ring(knob, 12)


def meter(c: Canvas, box: Box, share: float, colour: str = theme.GOOD) -> None:
    """A bar filled from 0 to 1."""
    c.panel(box, theme.LINE, None, box.h / 2)
    if share > 0:
        c.panel(box._replace(w=max(box.h, box.w * min(1, share))), colour, None, box.h / 2)


def stepper(
    c: Canvas,
    id: str,
    name: str,
    box: Box,
    text: str,
    value: int,
    limits: tuple[int, int],
    choose: Callable[[int], object],
) -> None:
    less, rest = box.cut_left(box.h)
    more, middle = rest.cut_right(box.h)
    lower = (lambda: choose(value - 1)) if value > limits[0] else None
    higher = (lambda: choose(value + 1)) if value < limits[1] else None
    Button(
        f"{id}:less",
        say_as("stepper", "{name}: less", name=name),
        lower,
        icon="minus",
        icon_only=True,
        note=text,
    ).draw(c, less)
    with c.read_as(lambda: labelled(name, text)):
        c.text(text, middle.cx, middle.cy, theme.BUTTON, align="centre", width=middle.w - 8)
    Button(
        f"{id}:more",
        say_as("stepper", "{name}: more", name=name),
        higher,
        icon="plus",
        icon_only=True,
        note=text,
    ).draw(c, more)
