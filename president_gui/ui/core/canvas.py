"""What screens draw on. It works in design units and collects one frame's images and controls."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from president_gui.storage.settings import Settings
from president_gui.text import language
from president_gui.ui import theme
from president_gui.ui.core.controls import Control, Controls, State
from president_gui.ui.core.transcript import Panel, Part, Text, Transcript, Words
from president_gui.ui.geometry import Box, Point, scale_for
from president_gui.ui.graphics import cards, fonts, shapes
from president_gui.ui.graphics.cache import ImageCache
from president_gui.ui.graphics.cards import PIPS, Design, Look, Picture, source_width
from president_gui.ui.graphics.compositor import Area, Blit
from president_gui.ui.graphics.table_top import table_top, with_rays
from president_gui.ui.theme import FELTS, Style, palette, tones

Align = Literal["left", "centre", "right"]
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SMALLEST_TEXT = 15  # units: 12 px in the smallest window
_LARGE_TEXT = 1.16
_LEADING = 1.36
_INKED = (*PIPS, "joker-mark")  # their files use the ink colour, and the others' the text colour
_CACHED_WINDOWS = 3  # the image cache holds as many pixels as this many windows


class Label(NamedTuple):
    """A line of text as it was drawn."""

    text: str
    box: Box
    colour: str
    whole: str  # as it was before any shortening
    size: float


class Canvas:
    def __init__(self, inputs: Controls) -> None:
        self._inputs = inputs
        self._cache = ImageCache()
        self.begin((1600, 900), Settings())

    def begin(self, size: tuple[int, int], settings: Settings) -> None:
        """Start an empty frame for a window of this many pixels."""
        self.settings = settings
        self.scale = scale_for(size)
        self.box = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.blits: list[Blit] = []
        self.controls: list[Control] = []
        self.labels: list[Label] = []
        self.transcript: Transcript | None = None  # set while a screen reader is to hear what is drawn
        self.live = True  # False while drawing what lies under a dialog
        self.use_felt(settings.felt)
        self._design = Design(settings.four_colour, settings.back, language.current())
        self._text_scale = self.scale * (_LARGE_TEXT if settings.large_text else 1)
        self._alpha = 1.0
        self._clip: Box | None = None
        self._clip_area: Area | None = None
        self._reveal: Callable[[Box], object] | None = None  # scrolls what is being drawn into sight
        self._cache.end_frame(_CACHED_WINDOWS * 4 * size[0] * size[1])

    def use_felt(self, felt: str) -> None:
        """For the rest of this frame, and so for any dialog over the screen that asks."""
        self._felt, self._tones = felt, tones(felt)

    def tone(self, colour: str) -> str:
        """A theme colour as it is on the felt in use."""
        return self._tones.get(colour) or (self._tones.get(colour[:7], colour[:7]) + colour[7:])

    def area(self, box: Box) -> Area:
        """A box in pixels. Its size does not depend on where it is, so moving it reuses its image."""
        s = self.scale
        return round(box.x * s), round(box.y * s), max(1, round(box.w * s)), max(1, round(box.h * s))

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        before = self._alpha
        self._alpha *= alpha
        yield
        self._alpha = before

    @contextmanager
    def clipped(self, box: Box, reveal: Callable[[Box], object] | None = None) -> Iterator[None]:
        before = self._clip, self._clip_area, self._reveal
        self._clip = box if self._clip is None else box.meet(self._clip) or Box(-1, -1, 0, 0)
        self._clip_area, self._reveal = self.area(self._clip), reveal or self._reveal
        yield
        self._clip, self._clip_area, self._reveal = before

    def read_as(
        self, words: Words, box: Box | None = None, news: bool = False, about: str = ""
    ) -> AbstractContextManager[None]:
        """A screen reader gets these words in place of any that are drawn inside. See `Text` for the rest."""
        return self.transcript.read_as(words, box, news, about) if self.transcript else nullcontext()

    def speak(self, words: Words, box: Box, news: bool = False) -> None:
        """Give a screen reader words for a picture."""
        with self.read_as(words, box, news):
            pass

    def part(
        self, name: str, box: Box, as_drawn: bool = False, area: Control | None = None
    ) -> AbstractContextManager[None]:
        """A screen reader reads what is drawn inside as one group. A panel is a group already."""
        if self.transcript is None:
            return nullcontext()
        return self.transcript.part(Part(name, box, as_drawn, area, self._reveal))

    def control(self, control: Control) -> State:
        if not self.live:
            return State()
        control.clip, control.reveal = self._clip, self._reveal
        self.controls.append(control)
        if self.transcript:
            self.transcript.add(control)
        return self._inputs.state(control.id)

    def _blit(self, image: Surface, x: int, y: int, alpha: float = 1) -> None:
        if level := round(255 * alpha * self._alpha):
            self.blits.append(Blit(image, (x, y, *image.size), level, self._clip_area))

    def image(self, image: Surface, x: float, y: float, alpha: float = 1) -> None:
        """Centred on a point."""
        w, h = image.size
        self._blit(image, round(x * self.scale - w / 2), round(y * self.scale - h / 2), alpha)

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self._cache.get(key, make)

    def drawing(self, key: Hashable, box: Box, make: Callable[[tuple[int, int]], Surface]) -> None:
        """An image made to fill a box, once for each `key` and size."""
        x, y, w, h = self.area(box)
        self._blit(self._cache.get((key, w, h), lambda: make((w, h))), x, y)

    def fill(self, box: Box, colour: str) -> None:
        """A flat, opaque background."""
        self.blits.append(Blit(self.tone(colour), self.area(box), 255, self._clip_area))

    def darken(self, amount: float) -> None:
        self.tint("black", amount)

    def tint(self, colour: str, amount: float) -> None:
        """The whole window."""
        self.blits.append(
            Blit(colour, self.area(self.box), min(254, round(255 * amount * self._alpha)), None)
        )

    def felt(self, box: Box | None = None, light_x: float = 0.5, rail: Box | None = None) -> None:
        """The cloth, with a stitched oval at `rail`. Over part of the window it has a panel's corners."""
        colours, whole, scale = FELTS[self._felt], box is None, self.scale
        box = box or self.box
        oval = rail and self.area(rail._replace(x=rail.x - box.x, y=rail.y - box.y))

        def make(size: tuple[int, int]) -> Surface:
            cloth = shapes.felt(size, *colours, light_x)
            if oval:
                shapes.stitch(cloth, oval, scale)
            return cloth if whole else shapes.trimmed(cloth, round(theme.PANEL_RADIUS * scale))

        self.drawing((colours, light_x, oval), box, make)

    def table_top(self, rail: Box, felt: str | None = None, rays: Point | None = None) -> None:
        """The whole window: the railed table in its room, with any rays of light from a point."""
        felt, area, scale = felt or self._felt, self.area(rail), self.scale

        def make(size: tuple[int, int]) -> Surface:
            top = table_top(size, area, scale, FELTS[felt], palette(felt).backdrop)
            return with_rays(top, (rays[0] * scale, rays[1] * scale)) if rays else top

        self.drawing((felt, area, rays), self.box, make)

    def panel(
        self,
        box: Box,
        fill: str | None = theme.PANEL,
        border: str | None = theme.LINE,
        radius: float = 14,
        line: float = 1,
    ) -> None:
        """A rounded rectangle. A large radius makes it a pill or a disc."""
        if self.transcript and radius == theme.PANEL_RADIUS and fill == theme.PANEL:
            self.transcript.add(Panel(box))
        look = (
            round(radius * self.scale),
            fill and self.tone(fill),
            border and self.tone(border),
            max(1, round(line * self.scale)),
        )
        x, y, w, h = self.area(box)
        self._blit(self._cache.get((look, w, h), lambda: shapes.rounded((w, h), *look)), x, y)

    def line(self, x: float, y: float, w: float = 1, h: float = 1, colour: str = theme.LINE) -> None:
        """A level or upright line."""
        self.panel(Box(x, y, w, h), colour, None, 0)

    def svg(self, body: str, box: Box) -> None:
        """SVG elements, in units from the box's top left corner."""
        self.drawing(body, box, lambda size: shapes.rasterise(shapes.document(body, box.w, box.h), size))

    def art(
        self, name: str, x: float, y: float, side: float, colour: str = theme.TEXT, aspect: float = 1
    ) -> None:
        """A picture from assets/art, centred on a point. It is `aspect` times as tall as it is wide."""
        colour = self.tone(colour)

        def make(size: tuple[int, int]) -> Surface:
            return shapes.rasterise(
                shapes.art(name).replace(theme.INK if name in _INKED else theme.TEXT, colour), size
            )

        self.drawing((name, colour), Box.around(x, y, side, side * aspect), make)

    def icon(self, name: str, x: float, y: float, side: float = theme.ICON, colour: str = theme.TEXT) -> None:
        self.art(f"icons/{name}", x, y, side, colour)

    def card(
        self, picture: Picture, x: float, y: float, width: float, angle: float = 0, tint: str | None = None
    ) -> None:
        """A still card centred on a point: a face, None for a back, or a colour for an outline under one."""
        self.image(self.still_card(picture, width, angle, tint), x, y)

    def still_card(
        self, picture: Picture, width: float, angle: float = 0, tint: str | None = None
    ) -> Surface:
        pixels = max(2, round(width * self.scale))
        look = Look(picture, pixels, round(angle), source_width(pixels))
        return self.card_image(look, tint and self.tone(tint))

    def card_image(self, look: Look, tint: str | None) -> Surface:
        key = look, self._design
        plain = self._cache.get(key, lambda: cards.render(look, self._design))
        return self._cache.get((key, tint), lambda: cards.tinted(plain, tint)) if tint else plain

    def _pixels(self, style: Style) -> int:
        return max(1, round(style.size * (self._text_scale if style.size < 30 else self.scale)))

    def _fewest_pixels(self, style: Style) -> int:
        return max(1, round(max(_SMALLEST_TEXT, style.size * 0.72) * self.scale))

    def fits(self, text: str, style: Style, width: float) -> bool:
        """Whether one line can shrink into this width without being cut short or undoing Larger text."""
        pixels = max(self._fewest_pixels(style), self._pixels(Style(style.face, _SMALLEST_TEXT)))
        return fonts.measure(text, style.face, pixels) <= round(width * self.scale)

    def measure(self, text: str, style: Style = theme.BODY) -> float:
        return fonts.measure(text, style.face, self._pixels(style)) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = theme.BODY,
        colour: str = theme.TEXT,
        align: Align = "left",
        width: float | None = None,
    ) -> Box:
        """One line, with its capitals centred on `y`. Given a width it shrinks, then shortens, to fit."""
        whole, pixels, colour = text, self._pixels(style), self.tone(colour)
        if width is not None:
            text, pixels = fonts.fit(
                text, style.face, pixels, self._fewest_pixels(style), round(width * self.scale)
            )
        face = style.face
        image = self._cache.get(
            (text, face, pixels, colour), lambda: fonts.render(text, face, pixels, colour)
        )
        wide = image.width
        left = round(x * self.scale - wide * _ALIGN[align])
        self._blit(image, left, round(y * self.scale + pixels * 0.33) - fonts.baseline(pixels))
        size = pixels / self.scale
        box = Box(left / self.scale, y - size * 0.4, wide / self.scale, size * 0.8)
        if text and (seen := box.meet(self._clip) if self._clip else box):
            self.labels.append(Label(text, seen, colour, whole, size))
        if self.transcript and text:
            self.transcript.add(Text(whole, box, style.size))
        return box

    def line_height(self, style: Style = theme.BODY) -> float:
        return self._pixels(style) / self.scale * _LEADING

    def wrap(self, text: str, width: float, style: Style = theme.BODY) -> tuple[str, ...]:
        return fonts.wrap(text, style.face, self._pixels(style), round(width * self.scale))

    def paragraph_height(self, text: str, width: float, style: Style = theme.BODY) -> float:
        return len(self.wrap(text, width, style)) * self.line_height(style)

    def paragraph(
        self, text: str, box: Box, style: Style = theme.BODY, colour: str = theme.TEXT, align: Align = "left"
    ) -> float:
        """Wrapped text from the top of a box. Returns the height it took."""
        step, lines = self.line_height(style), self.wrap(text, box.w, style)
        with self.read_as(text):
            for index, line in enumerate(lines):
                self.text(
                    line, box.x + box.w * _ALIGN[align], box.y + step * (index + 0.5), style, colour, align
                )
        return step * len(lines)

    def least_height(self, text: str, width: float, style: Style = theme.BODY) -> float:
        """The lowest box in which `fitted` neither cuts this text short nor undoes Larger text."""
        return self.paragraph_height(text, width, Style(style.face, _SMALLEST_TEXT))

    def fitted(
        self, text: str, box: Box, style: Style = theme.BODY, colour: str = theme.TEXT, align: Align = "left"
    ) -> None:
        """Wrapped text in the middle of a box, made smaller until it fits."""
        smallest = _SMALLEST_TEXT * self.scale / self._text_scale
        while style.size > smallest and self.paragraph_height(text, box.w, style) > box.h:
            style = Style(style.face, max(smallest, style.size - 1))
        step, lines = self.line_height(style), list(self.wrap(text, box.w, style))
        room = max(1, int(box.h / step + 0.01))
        lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
        with self.read_as(text):
            for index, line in enumerate(lines):
                y = box.cy + step * (index - (len(lines) - 1) / 2)
                self.text(line, box.x + box.w * _ALIGN[align], y, style, colour, align, box.w)

    def focus_ring(self, box: Box, radius: float = theme.CONTROL_RADIUS) -> None:
        self.panel(box.inset(-4), None, theme.FOCUS, radius + 4, 2)

    def dialog(self, name: str, box: Box) -> None:
        """A panel that keeps the pointer from reaching what lies under it."""
        self.panel(box, border=theme.EDGE, radius=theme.DIALOG_RADIUS)
        self.control(
            Control("dialog", "dialog", name, box, focusable=False, cursor=pygame.SYSTEM_CURSOR_ARROW)
        )
