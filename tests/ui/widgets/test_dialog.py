import pygame
import pytest


@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT])
@pytest.mark.parametrize("with_field", [False, True])
def test_a_click_outside_closes_a_dialog_unless_it_has_a_text_field(drive, with_field, button):
    d = drive()
    if with_field:
        d.click("new-match", "groups")
    else:
        d.press("f1")
    dialog = d.app.top
    d.step(dt=0.4)
    d.click_at((2, 2), button)
    assert (d.app.top is dialog) == with_field
