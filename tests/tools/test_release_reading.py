import pygame
import pytest

from president_gui.ui.graphics import fonts
from tools.release import reading


@pytest.mark.parametrize(("ink", "paper"), [("#F0E8D0", "#0A2E26"), ("#101010", "#EDC463")])
def test_words_are_found_in_any_colours_and_only_where_they_are(ink, paper):
    pygame.font.init()
    screen = pygame.Surface((320, 120))
    screen.fill(paper)
    assert not reading.shows(screen, "Review of deal 2", "serif", 20)
    screen.blit(fonts.render("Review of deal 2", "serif", 20, ink), (37, 61))
    assert reading.shows(screen, "Review of deal 2", "serif", 20)
    assert not reading.shows(screen, "Replay of deal 2", "serif", 20)
