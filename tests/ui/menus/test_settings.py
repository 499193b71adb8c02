"""Settings change what is drawn."""

from collections import Counter

import pygame

from tests.matches import scripted


def test_larger_text_is_larger(drive):
    def widths():
        d.step()
        return {label.text: label.box.w for label in d.app.canvas.labels}

    d = drive(size=(1600, 900))
    d.click("settings")
    before = widths()
    d.click("large-text")
    after = widths()
    for text in ("Larger text", "Four-colour deck", "Gives each suit its own colour."):
        assert after[text] > 1.08 * before[text]


def test_the_four_colour_deck_gives_each_suit_its_own_colour(drive, pictures):
    def ink(card):
        """The commonest dark colour on a card in the hand."""
        box = d.app.controls.current[f"card:{card}"].box
        area = pygame.Rect(d.app.canvas.area(box.inset(box.w / 4, box.h / 8)))
        data = pygame.image.tobytes(d.app.window.surface.subsurface(area), "RGB")
        colours = Counter(zip(data[::3], data[1::3], data[2::3], strict=True))
        return next(colour for colour, _ in colours.most_common() if min(colour) < 100)

    for four_colour, inks in ((False, 2), (True, 4)):
        d = drive(scripted(["5C 7D 9H TS", "4D 6D TD AD", "3H 7H JH 2H"]), new_user=True)
        d.services.store.update(four_colour=four_colour)
        d.press("escape", "escape")
        d.wait(1)
        assert len({ink(card) for card in ("5C", "7D", "9H", "TS")}) == inks
