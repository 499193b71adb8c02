"""Walks through every screen, and at each stop lays it out in every language.

The walk itself is in the pseudo-language, in which plain Latin letters are text that cannot be translated.
Its own letters, in English, are text that was kept through a change of language.
"""

import inspect
import re
from dataclasses import replace
from functools import cache

import pytest

from president_gui.coach import review
from president_gui.record import match, reader
from president_gui.storage import analyses
from president_gui.text import language
from president_gui.ui.core import navigator
from president_gui.ui.core.languages import has_font
from president_gui.ui.geometry import MIN_WINDOW
from president_gui.ui.graphics import fonts
from tests.ui.hearing import check_spoken
from tests.ui.proofreading import (
    broken_words,
    cut_short,
    faint,
    left_behind,
    misplaced,
    untranslated,
    unusable,
)
from tools import catalogue, samples, tour

# Given the same context, but not screens.
NOT_SCREENS = r"read|resume|\w+Mode"
WIDE = (2560, 1080)


@pytest.fixture(autouse=True)
def _quick_coach(monkeypatch):
    for module in (review, analyses):
        monkeypatch.setattr(module, "analyse", samples.made_up_analysis)


@pytest.fixture(autouse=True)
def _long_memories(monkeypatch):
    """The game's caches are sized for one language and a few deals, and the walk comes back to many."""
    for module, name in ((fonts, "_font"), (fonts, "measure"), (fonts, "wrap"), (match, "_positions")):
        monkeypatch.setattr(module, name, cache(getattr(module, name).__wrapped__))
    monkeypatch.setattr(reader, "parse_match", cache(reader.parse_match))


def drawable():
    """Without a Japanese font, tests/ui/core/test_languages.py says by skipping that Japanese is left out."""
    return [language.load(code) for code in language.codes() if has_font(code)]


def lay_out(d, words, large_text):
    language.use(words)
    d.services.store.current = replace(d.services.settings, large_text=large_text)
    d.redraw()


class Faults(dict):
    def note(self, way, stop, *found):
        for fault in found:
            self.setdefault((way, fault), stop)

    def __str__(self):
        return "\n".join(f"{way}, {self[way, fault]}: {fault}" for way, fault in sorted(self))


def test_all_text_is_translated_whole_and_legible(drive, easel, pseudo_language):
    d, faults, visited = drive(), Faults(), set()
    for stop in tour.everything(d, 8):
        d.step()
        visited.add(type(d.app.top).__name__)
        for words in drawable():
            lay_out(d, words, large_text=True)
            faults.note(words.code, stop, *cut_short(d), *broken_words(d), *misplaced(d.app.canvas))
            faults.note(words.code, stop, *unusable(d))
            faults.note(words.code, stop, *(left_behind(d) if words is language.ENGLISH else ()))
        with easel.backgrounds():
            lay_out(d, catalogue.pseudo_language(), large_text=False)
        faults.note("pseudo", stop, *untranslated(d), *cut_short(d), *misplaced(d.app.canvas), *faint(d))
    assert not faults, str(faults)
    # The tour must leave out no screen that the navigator can open.
    opened = re.findall(r"(\w+)\(\*self\._context", inspect.getsource(navigator))
    assert visited == {name for name in opened if not re.fullmatch(NOT_SCREENS, name)}


def test_every_screen_with_eight_long_names_fits_and_has_a_spoken_form(drive):
    d, faults = drive(), Faults()
    for stop in tour.everything(d, 8, long_names=True):
        d.resize(WIDE)
        faults.note("wide", stop, *misplaced(d.app.canvas), *unusable(d))
        d.resize(MIN_WINDOW)
        # Where no name shows, the other walk has seen the same screen.
        shown = " ".join(label.whole for label in d.app.canvas.labels)
        for words in drawable() if any(name[:8] in shown for name in samples.LONG_NAMES) else ():
            lay_out(d, words, large_text=True)
            faults.note(words.code, stop, *misplaced(d.app.canvas), *unusable(d))
        lay_out(d, language.ENGLISH, large_text=False)
        check_spoken(d, stop)
    assert not faults, str(faults)
