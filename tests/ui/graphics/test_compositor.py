import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.ui.graphics import shapes
from president_gui.ui.graphics.compositor import Compositor, Stamp

GROUND = Stamp("white", (0, 0, 60, 400), 255, None)
STAMPS = [Stamp(colour, (x, x, 20, 20), 255, None) for colour in ("red", "blue") for x in (0, 10, 35)]
STAMPS.append(Stamp("black", (5, 5, 40, 40), 100, None))


def painted(*frames):
    window, compositor = pygame.Surface((60, 400)), Compositor()
    for stamps in frames:
        compositor.paint(window, [GROUND, *stamps])
    return pygame.image.tobytes(window, "RGB")


@given(st.lists(st.sampled_from(STAMPS), max_size=8), st.lists(st.sampled_from(STAMPS), max_size=8))
def test_a_picture_does_not_depend_on_the_one_before(before, after):
    assert painted(before, after) == painted(after)


def test_a_stamp_that_changes_places_repaints_only_itself():
    stamps = [Stamp("red", (10 * step, 0, 10, 10), 255, None) for step in range(6)]
    window, compositor = pygame.Surface((60, 10)), Compositor()
    compositor.paint(window, stamps)
    window.fill("blue")
    compositor.paint(window, [*stamps[1:], stamps[0]])
    assert [window.get_at((10 * step, 0)).r for step in range(6)] == [255, 0, 0, 0, 0, 0]


@settings(max_examples=30)
@given(st.integers(61, 390), st.sampled_from([None, (0, 50, 40, 200)]))
def test_a_lengthened_panel_is_the_same_as_a_whole_one(height, clip):
    def panel(height):
        return Stamp(
            shapes.rounded((50, height), 14, "#204060A0", "#FF0000", 2), (3, 4, 50, height), 200, clip
        )

    assert painted(panel(60).lengthened(height, 14)) == painted([panel(height)])
