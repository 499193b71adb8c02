"""The line under the pile, and the notes that take its place."""

from president_gui.coach.learn.curriculum import STRATEGY_LESSONS
from president_gui.engine import Rules
from president_gui.ui.table.layout.plan import NOTE_HEIGHT
from tests.matches import scripted
from tools import samples


def test_the_note_of_an_unseen_exchange_says_what_to_give_back(drive):
    d = drive(scripted(["5C 9C 2C KC", "3D 4D 6D", "7H 8H 3H"], previous=(0, 1, 2)))
    d.until_needed()
    assert d.table.turn.note.text == "Cy had to give you the 8 of hearts. Give one card back to Cy."


def test_the_tallest_note_leaves_the_last_pile_its_caption(drive):
    d = drive(scripted(["3C 9C KC 4C", "5D 7D 8D", "6H 7H 8H"], "KC", "pass", "pass"))
    d.services.store.update(large_text=True)
    d.step(3)
    plan = d.table.marks.plan
    (caption,) = (label.box for label in d.app.canvas.labels if label.text == "Last pile")
    assert caption.bottom < plan.bar.y - NOTE_HEIGHT - 6


def test_a_long_line_at_the_exchange_wraps_rather_than_shrinks(drive):
    match = samples.as_president(samples.played(samples.seats_of(4), 1, rules=Rules(exchange="double")))
    d = drive(match.with_next_deal())
    d.services.store.update(large_text=True)
    d.press("right")
    d.step(3)
    labels = d.app.canvas.labels
    line, button = (next(each for each in labels if words in each.text) for words in ("had to give", "Menu"))
    assert line.box.h >= button.box.h


def test_the_caption_makes_way_for_a_note_above_a_lesson(drive):
    d = drive()
    d.go.exercise(STRATEGY_LESSONS[0])
    d.step()
    for _ in range(2):
        d.press("h", "return")
        d.until_needed()
    assert "Last pile" in d.text
    d.press("h")
    assert "Last pile" not in d.text and d.offers("last-pile")
