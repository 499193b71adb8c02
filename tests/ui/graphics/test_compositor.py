import pygame
from hypothesis import given
from hypothesis import strategies as st

from president_gui.ui.graphics.compositor import Blit, Compositor

GROUND = Blit("white", (0, 0, 60, 400), 255, None)
BLITS = [Blit(colour, (x, x, 20, 20), 255, None) for colour in ("red", "blue") for x in (0, 10, 35)]
BLITS.append(Blit("black", (5, 5, 40, 40), 100, None))


def painted(*frames):
    window, compositor = pygame.Surface((60, 400)), Compositor()
    for blits in frames:
        compositor.paint(window, [GROUND, *blits])
    return pygame.image.tobytes(window, "RGB")


@given(st.lists(st.sampled_from(BLITS), max_size=8), st.lists(st.sampled_from(BLITS), max_size=8))
def test_a_picture_does_not_depend_on_the_one_before(before, after):
    assert painted(before, after) == painted(after)


def test_a_blit_that_changes_places_repaints_only_itself():
    blits = [Blit("red", (10 * step, 0, 10, 10), 255, None) for step in range(6)]
    window, compositor = pygame.Surface((60, 10)), Compositor()
    compositor.paint(window, blits)
    window.fill("blue")
    compositor.paint(window, [*blits[1:], blits[0]])
    assert [window.get_at((10 * step, 0)).r for step in range(6)] == [255, 0, 0, 0, 0, 0]
