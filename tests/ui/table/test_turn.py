"""Choosing and playing cards at the real table."""

import pygame
import pytest

from president_gui.engine.notation import parse_cards
from tests.matches import actions_of, scripted

MINE = "4C 4D 4H JC JD JH AS"


def leading(**rules):
    return scripted([MINE, "5C 6C 7C", "5D 6D 7D"], **rules)


def against_tens(mine=MINE, **rules):
    return scripted([f"3C 3D {mine}", "TC TD 7C", "5D 6D 7D"], "3C 3D", "TC TD", "pass", **rules)


def selected(d):
    return " ".join(sorted(map(str, d.table.turn.selection.cards)))


def test_one_click_takes_as_many_as_the_pile_needs(drive):
    d = drive(against_tens())
    d.click("card:JH")
    assert selected(d) == "JD JH"
    assert "Play pair of jacks" in d.text
    d.click("play")
    assert actions_of(d.table.session)[3] == "JD JH"


def test_on_a_lead_a_click_takes_the_rank_and_more_clicks_adjust_it(drive):
    d = drive(leading())
    for card, expected in (("4D", "4C 4D 4H"), ("4D", "4C 4H"), ("4D", "4C 4D 4H"), ("AS", "AS"), ("AS", "")):
        d.click(f"card:{card}")
        assert selected(d) == expected
    assert not d.offers("pass")


def test_quick_clicks_never_play_once_the_double_click_is_off(drive):
    d = drive(leading())
    d.services.store.update(double_click=False)
    point = d.point_on("card:AS")
    for _ in range(5):
        d.click_at(point)
    assert (selected(d), actions_of(d.table.session)) == ("AS", [])


def test_an_impossible_choice_says_why(drive):
    d = drive(against_tens())
    d.click("card:AS")
    assert (selected(d), "A single ace can't beat a pair" in d.text) == ("", True)
    d.press("q")
    assert "You have no queens." in d.text
    d.press("return")
    assert "First choose what to play." in d.text
    dimmed = {str(card) for card, sprite in d.table.stage.sprites if sprite.target.dim}
    assert dimmed == {"4C", "4D", "4H", "AS"}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("j", "JC JD JH"),
        ("j j", "JC JD"),
        ("j j j j", "JC JD JH"),
        ("j 4", "4C 4D 4H"),
        ("right right down down", "JC"),
        ("right down up", "4C 4D 4H"),
        ("left", "AS"),
        ("j escape", ""),
    ],
)
def test_keys_choose_a_rank_and_a_count(drive, keys, expected):
    d = drive(leading())
    d.press(*keys.split())
    assert selected(d) == expected


def test_a_right_click_clears(drive):
    d = drive(leading())
    d.press("j")
    d.click_at((500, 200), pygame.BUTTON_RIGHT)
    assert selected(d) == ""


@pytest.mark.parametrize(("rise", "played"), [(250, ["AS"]), (30, [])])
def test_dragging_plays_only_if_it_reaches_the_table(drive, rise, played):
    d = drive(leading())
    x, y = d.point_on("card:AS")
    for kind, height in (
        (pygame.MOUSEBUTTONDOWN, y),
        (pygame.MOUSEMOTION, y - rise),
        (pygame.MOUSEBUTTONUP, y - rise),
    ):
        d.mouse(kind, (x, height))
        d.step()
    assert actions_of(d.table.session)[:1] == played


def test_cards_to_give_back_are_picked_one_by_one(drive):
    d = drive(leading(previous=(0, 1, 2), exchange="double"))
    d.click("card:4C")
    assert (selected(d), d.offers("play")) == ("4C", False)
    d.click("card:JD", "play")
    assert actions_of(d.table.session) == ["give 4C JD"]


def test_input_during_an_animation_is_applied_exactly_once(drive):
    d = drive(leading(), speed="slow")
    assert d.table.stage.busy
    d.press("4", "return", "return", step=False)
    d.step()
    assert actions_of(d.table.session) == ["4C 4D 4H"]


def test_a_click_shows_in_the_next_frame(drive, pictures):
    d = drive(leading(), speed="normal")
    d.wait(3)
    point = d.point_on("card:AS")
    d.mouse(pygame.MOUSEMOTION, point)
    d.wait(1)
    before = d.pixels()
    d.mouse(pygame.MOUSEBUTTONDOWN, point)
    d.step()
    assert d.pixels() != before


def test_selection_follows_the_house_rules(drive):
    d = drive(against_tens("TH TS 2S", equal_rank="allowed", twos_clear=True))
    assert "a pair of 10s. Match or beat that, or pass." in d.text
    for key, expected in (("t", "TH TS"), ("2", "2S")):
        d.press(key)
        assert selected(d) == expected
        assert d.offers("play")


def test_enter_takes_the_gold_button_when_that_is_pass(drive):
    d = drive(against_tens("AS"), speed="normal")
    d.services.store.update(auto_pass=False)
    d.press("return")
    assert actions_of(d.table.session)[3:] == ["pass"]


@pytest.mark.parametrize("by_suit", [False, True])
def test_a_click_moves_no_card_from_under_the_pointer(drive, by_suit):
    d = drive(scripted(["3H 5H 5S 7C AS 2C 2D X1 X2", "KD AD", "KS AC"], jokers="two", runs="overlap"))
    d.services.store.update(by_suit=by_suit)
    d.until_needed()
    d.step()
    hand = d.table.session.view.hand
    points = {card: d.point_on(f"card:{card}") for card in hand}

    def places():
        under = [
            d.app.controls.at([side / d.app.canvas.scale for side in point]) for point in points.values()
        ]
        return [control.id for control in under], [d.table.stage.sprites[card].pose.x for card in hand]

    before, selected = places(), []
    for card in parse_cards("3H X1 5H X2 7C X1 2D"):
        d.click_at(points[card])
        d.wait(0.5)
        assert places() == before
        selected.append(str(d.table.marks.selected))
    assert selected[2] == "3H 5H X1=4H"
