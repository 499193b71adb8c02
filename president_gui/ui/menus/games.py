"""Choosing a game by its name, and its titles. The options stay out of sight until they are asked for."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from president_gui.engine.cards import Cards
from president_gui.engine.notation import parse_cards
from president_gui.engine.rules import PRESETS, Rules, simplified
from president_gui.record.match import TYPED_NAME_LENGTH
from president_gui.text import say, say_as
from president_gui.text.places import Places, Titles, shown_titles
from president_gui.text.rules import nearest_preset, preset_words, rules_summary, titles_for
from president_gui.ui import commands, theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.core.controls import Control
from president_gui.ui.core.navigator import Navigator, Question
from president_gui.ui.core.screen import Screen
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import Box, clamp
from president_gui.ui.widgets.buttons import Button, surface
from president_gui.ui.widgets.captions import preset_name
from president_gui.ui.widgets.decorations import draw_fan
from president_gui.ui.widgets.page import Dialog, form_row, page
from president_gui.ui.widgets.scroll import BAR_ROOM, Scroll
from president_gui.ui.widgets.text_field import TextField

_WIDTH, _ROW, _FIELD_WIDTH, _ADVICE = 620, 64, 270, 30


class TitlesDialog(Dialog):
    def __init__(
        self, services: Services, go: Navigator, titles: Titles, choose: Callable[[Titles], object]
    ) -> None:
        super().__init__(services, go)
        self._choose, self._style = choose, titles.style
        self._fields = [
            TextField(f"title:{place}", title, TYPED_NAME_LENGTH, services.toast)
            for place, title in zip(Places._fields, titles, strict=False)
        ]
        self.focus = self._fields[0].id

    def _done(self) -> None:
        self.go.back()
        president, vice, second_last, last = (field.text.strip() for field in self._fields)
        self._choose(Titles(president, vice, second_last, last, self._style))

    def draw(self, c: Canvas) -> None:
        buttons = [
            Button("cancel", say("Cancel"), self.go.back, "quiet"),
            Button("done", say("Done"), self._done, "primary", command=commands.CONFIRM),
        ]
        when = say("It has a title only when it pays a card.")
        tall = max(_ROW, 27 + c.least_height(when, _WIDTH - _FIELD_WIDTH - theme.GUTTER, theme.CAPTION))
        box = self.frame(c, _WIDTH, tall * len(self._fields) + _ADVICE, say("Your own titles"), buttons)
        advice, box = box.cut_top(_ADVICE)
        c.fitted(say("Leave a title empty to keep the usual one."), advice, colour=theme.MUTED)
        places = (
            (say_as("field", "First out"), ""),
            (say("Second out"), ""),
            (say("Second from last"), when),
            (say("Last out"), ""),
        )
        rows, titles = box.rows(len(places)), shown_titles(Titles(style=self._style))
        for field, (label, note), usual, row in zip(self._fields, places, titles, rows, strict=True):
            field.draw(c, label, form_row(c, row, label, note, _FIELD_WIDTH), usual)


_BEST_KNOWN = ("Standard", "Party", "Tycoon", "Daifugo", "French", "German", "Spanish")
_OTHERS = tuple(key for key in PRESETS if key not in _BEST_KNOWN)
_PICTURES = {
    "Standard": "3C 9H 2S",
    "Party": "7C 7D 7S 7H",
    "Tycoon": "3S 8H X1",
    "Daifugo": "5H 6H 7H",
    "French": "2C 2D QH",
    "German": "7D TC AS",
    "Spanish": "7C JD KS",
    "Lockout": "5D 9S KH",
    "Revolution": "4C 4D 4S 4H",
    "Jokers": "AS X2 X1",
    "Contest": "8S 9S TS X1",
}
_ACROSS, _PADDING, _NAME_ROW = 4, 14, 34
_SHORTEST_PICTURE, _TALLEST_PICTURE = 64, 190


class _Tile(NamedTuple):
    id: str
    name: str
    sentence: str
    cards: Cards  # its picture; with none, it shows card backs
    chosen: bool
    action: Callable[[], object]
    delete: Callable[[], object] | None = None


def _picture(rules: Rules) -> Cards:
    return parse_cards(_PICTURES[nearest_preset(rules)[0]])


class GamesScreen(Screen):
    def __init__(
        self,
        services: Services,
        go: Navigator,
        rules: Rules,
        titles: Titles,
        players: int,
        choose: Callable[[Rules], object],
    ) -> None:
        super().__init__(services, go)
        self._rules, self._titles, self._players, self._choose = rules, titles, players, choose
        self._unfolded = any(PRESETS[key] == rules for key in _OTHERS)
        self._scroll = Scroll("games")

    def _use(self, rules: Rules) -> None:
        self._rules, self._titles = rules, titles_for(rules, self._titles)
        self._choose(rules)

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self._scroll.offset = math.inf if self._unfolded else 0

    def _delete(self, name: str, rules: Rules) -> None:
        kept = tuple(preset for preset in self.services.settings.presets if preset != (name, rules))
        delete = partial(self.services.store.update, presets=kept)
        text = say("“{name}” will be removed. Matches that use its rules are not affected.", name=name)
        self.go.ask(Question(say("Delete these rules?"), text, say("Delete"), delete, danger=True))

    def _game(self, id: str, name: str, rules: Rules) -> _Tile:
        chosen = simplified(rules) == simplified(self._rules)
        return _Tile(id, name, rules_summary(rules), _picture(rules), chosen, partial(self._use, rules))

    def _presets(self, keys: tuple[str, ...]) -> list[_Tile]:
        return [self._game(f"preset:{key}", preset_words(key).title, PRESETS[key]) for key in keys]

    def _tiles(self) -> list[_Tile]:
        settings = self.services.settings
        saved = [
            self._game(f"own-preset:{index}", name, rules)._replace(delete=partial(self._delete, name, rules))
            for index, (name, rules) in enumerate(settings.presets)
        ]
        known, others = saved + self._presets(_BEST_KNOWN), self._presets(_OTHERS)
        unnamed = not any(tile.chosen for tile in known + others)
        if unnamed:
            sentence = rules_summary(self._rules)
        else:
            sentence = say("Start from {game}, and change any rule.", game=preset_name(self._rules, settings))
        edit = partial(self.go.house_rules, self._rules, self._titles, self._use, self.back)
        own = _Tile("own-rules", say("Your own rules"), sentence, (), unnamed, edit)
        return [*known, own, *(others if self._unfolded else [])]

    def draw(self, c: Canvas) -> None:
        c.felt()
        heading = say("Choose a game")
        explain = partial(self.go.rules, self._rules, titles=self._titles, players=self._players)
        label, icon = (say("Fewer games"), "minus") if self._unfolded else (say("More games"), "plus")
        actions = [
            Button("more-games", label, self._fold, "quiet", icon),
            Button("how-to-play", say("How to play"), explain, "quiet", "rules"),
            Button("done", say("Done"), self.back, "primary", command=commands.CONFIRM),
        ]
        body, tiles = page(c, heading, self.back, "", actions, theme.PAGE_WIDTH), self._tiles()
        width = body.columns(_ACROSS, theme.GUTTER)[0].w - 2 * _PADDING
        sentences = max(c.paragraph_height(tile.sentence, width, theme.DETAIL) for tile in tiles)
        words = sentences + _NAME_ROW + 2 * _PADDING
        down = math.ceil(len(tiles) / _ACROSS)
        gaps = theme.GUTTER * (down - 1)
        picture = clamp((body.h - gaps) // down - words, _SHORTEST_PICTURE, _TALLEST_PICTURE)
        area = body._replace(w=body.w + BAR_ROOM)
        with self._scroll.area(c, heading, area, math.floor((picture + words) * down + gaps)) as grid:
            cells = [
                cell for row in grid.rows(down, theme.GUTTER) for cell in row.columns(_ACROSS, theme.GUTTER)
            ]
            for index, (tile, cell) in enumerate(zip(tiles, cells, strict=False)):
                _draw_tile(c, tile, cell, picture)
                if tile.delete:
                    label = say("Delete “{name}”", name=tile.name)
                    delete = Button(f"delete:{index}", label, tile.delete, "quiet", "close", icon_only=True)
                    delete.draw(c, Box(cell.x + 8, cell.y + 8, 44, 44))


def _draw_tile(c: Canvas, tile: _Tile, box: Box, picture_height: float) -> None:
    state = c.control(Control(tile.id, "choice", tile.name, box, tile.action, value=tile.chosen))
    fill = theme.HOVER if state.hovered else theme.RAISED if tile.chosen else theme.PANEL
    surface(c, box, state, fill, theme.GOLD if tile.chosen else theme.LINE, theme.NOTE_RADIUS)
    picture, words = box.inset(_PADDING).cut_top(picture_height)
    draw_fan(c, tile.cards or (None,) * 3, picture.inset(36, picture_height * 0.06))
    name, sentence = words.cut_top(_NAME_ROW)
    c.text(
        tile.name, name.cx, name.cy, theme.NAME, theme.GOLD if tile.chosen else theme.TEXT, "centre", name.w
    )
    c.paragraph(tile.sentence, sentence, theme.DETAIL, theme.MUTED, "centre")
    if tile.chosen:
        c.icon("check", box.right - 24, box.y + 24, 24, theme.GOLD)
