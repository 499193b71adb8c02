import pygame
import pytest

from president_gui.engine.cards import DECK
from president_gui.ui.graphics import cards, fonts
from president_gui.ui.graphics.cache import ImageCache
from president_gui.ui.graphics.cards import Design, Look, render, source_width
from tools import samples


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_redrawing_only_what_changed_gives_the_whole_picture(drive, pictures):
    d = drive(samples.played(samples.seats_of(6, humans=0), 0), speed="fast")
    for _ in range(12):
        d.step(4, 0.09)
        patched = d.pixels()
        d.post(pygame.WINDOWEXPOSED)
        d.step(dt=0)
        assert d.pixels() == patched


def test_every_card_differs_in_greyscale_by_its_corner_alone():
    corners = {
        pixels(pygame.transform.grayscale(cards.face(card, 86, False)).subsurface(0, 0, 29, 60))
        for card in DECK
    }
    assert len(corners) == len(DECK)


@pytest.mark.parametrize("angle", [0, 3])
def test_cards_are_opaque(angle):
    image = render(Look(DECK[0], 134, angle, source_width(134)), Design(False, "ruby", "en"))
    assert image.get_at(image.get_rect().center).a == 255


@pytest.mark.parametrize("face", fonts.FACES)
def test_accents_greek_and_cyrillic_need_no_system_font(face, monkeypatch):
    monkeypatch.setattr(fonts, "families", list)
    letters = "éñŁşΩλЖщ\ue123"  # no font has the last
    assert len({pixels(fonts.render(letter, face, 24, "white")) for letter in letters}) == len(letters)


@pytest.mark.parametrize("text", ["", " ", "\x00", "\u200b", "\ud800", "漢字", "שלום עולם", "👑", "e\u0301"])
def test_any_text_can_be_drawn(text):
    assert fonts.render(text, "regular", 20, "white").width == max(1, fonts.measure(text, "regular", 20))


def test_text_is_fitted_and_wrapped_within_its_width():
    text = "A sentence, and then /a/very/long/path/that/has/no/spaces/in/it"
    short, size = fonts.fit(text, "regular", 20, 14, 120)
    assert short.endswith("…") and fonts.measure(short, "regular", size) <= 120
    lines = fonts.wrap(text, "regular", 20, 120)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(fonts.measure(line, "regular", 20) for line in lines) <= 120


def test_the_cache_drops_what_was_used_longest_ago_but_nothing_on_screen():
    cache = ImageCache()
    for frame, kept in (("abc", "abc"), ("a", "ac"), ("d", "ad")):
        for key in frame:
            cache.get(key, lambda: pygame.Surface((10, 10)))
        cache.end_frame(2 * 400)
        assert "".join(key for key in "abcd" if key in cache) == kept


def test_the_signs_taken_on_trust_are_in_every_upright_face():
    upright = [path for face, path in fonts.FACES.items() if face != "italic"]
    assert all(fonts._has_glyph(path, sign) for path in upright for sign in fonts.UPRIGHT_SIGNS)
