"""Editing the first player's name, which starts as "You"."""

import pygame
import pytest

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


@pytest.fixture
def d(drive):
    d = drive()
    d.click("new-match", "name:0")
    return d


def name(d):
    return d.app.controls.current["name:0"].value


def test_the_caret_moves_and_deletes(d):
    d.press("home", "delete", "end", "backspace", "left")
    d.type("Ζ")
    assert name(d) == "Ζo"


def test_typing_replaces_the_selection(d):
    d.press("left", "left", mod=SHIFT)
    d.type("ves")
    assert name(d) == "Yves"


def test_a_double_click_selects_everything(d):
    d.click_at(d.point_on("name:0"))
    d.type("Zoë")
    assert name(d) == "Zoë"


def test_pasted_text_becomes_one_line_within_the_limit(d, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Анна\n\x07Ли" + "я" * 50)
    d.press("a", "v", mod=CTRL)
    assert name(d) == "Анна Ли" + "я" * 17


def test_an_input_method_has_the_keys_while_it_composes(d):
    d.post(pygame.TEXTEDITING, text="ka")
    d.press("backspace", "return")
    assert "Youka" in d.text
    d.type("か")
    assert name(d) == "Youか"


def test_escape_takes_the_keys_back_from_an_input_method(d):
    d.post(pygame.TEXTEDITING, text="ka")
    d.press("escape")
    assert "Youka" not in d.text and d.offers("start")
    d.press("escape")
    assert d.offers("new-match")


def test_an_empty_field_keeps_its_placeholder_until_something_is_typed(d):
    d.click("match-number")
    assert "Random" in d.text
    d.type("7")
    assert "Random" not in d.text
