"""The tours meet only a few of the lessons and of the coach's sentences. These must all fit too."""

import pytest

from president_gui.coach.learn import curriculum
from president_gui.engine.rules import PRESETS
from president_gui.storage import analyses
from president_gui.text import Message, language
from president_gui.ui.core.languages import has_font
from president_gui.ui.table.control.prompt import Note
from president_gui.ui.table.drawing.hand import draw_note, draw_teaching
from president_gui.ui.table.layout.plan import COACH_ROOM, plan_for
from tests.ui.proofreading import broken_words, cut_short, misplaced
from tools import samples


@pytest.fixture
def d(drive):
    driver = drive()
    driver.services.store.update(large_text=True)
    driver.redraw()
    return driver


def in_every_language():
    for code in filter(has_font, language.codes()):
        language.choose(code)
        yield code


def messages_in(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, tuple | list):
        for part in value:
            yield from messages_in(part)
    elif hasattr(value, "__dataclass_fields__"):
        yield from messages_in([getattr(value, name) for name in value.__dataclass_fields__])


def test_all_that_a_lesson_or_a_puzzle_says_fits_its_panel(d):
    c = d.app.canvas
    series = (curriculum.LESSONS, curriculum.STRATEGY_LESSONS, curriculum.VARIANT_LESSONS, curriculum.PUZZLES)
    said, plan = list(messages_in(series)), plan_for(c.box, 4, COACH_ROOM)
    assert len(said) > 150
    for _ in in_every_language():
        for message in said:
            draw_teaching(c, plan, str(message))
        assert [*cut_short(d), *broken_words(d)] == []


def test_the_coachs_longest_explanations_fit_the_review_and_the_table(d):
    match = samples.played(samples.seats_of(4), 4, 6, PRESETS["Daifugo"])
    samples.analysed(d.services.data_dir, match)
    moves = [
        (deal, move)
        for deal in range(len(match.deals))
        for move in analyses.review_of(d.services.data_dir, match, deal, 0).moves
    ]
    faults, c = [], d.app.canvas
    for _ in in_every_language():
        for deal, move in sorted(moves, key=lambda each: len(str(each[1].explanation)))[-3:]:
            d.go.review(match, deal, 0, move.number)
            d.step(2)
            assert str(move.explanation)[:8] in d.text
            faults += misplaced(c)
            plan = plan_for(c.box, 4, 0)
            draw_note(c, plan, Note(move.explanation, "hint"), plan.bar.y)
            faults += [*cut_short(d), *broken_words(d)]
            d.go.back()
    assert faults == []
