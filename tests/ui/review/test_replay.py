import pygame
import pytest

from president_gui.ui.review import move_list
from tools import samples

MATCH = samples.played(samples.seats_of(4), 2, 3)


@pytest.mark.parametrize("open_hands", [False, True])
def test_the_move_list_shows_a_gift_only_to_its_two_players(drive, monkeypatch, open_hands):
    record = MATCH.deals[1]
    gifts = [
        (action.cards, deal.table.debts[0][:2])
        for deal, action in zip(record.positions(), record.actions, strict=False)
        if deal.table.debts
    ]
    assert gifts
    drawn, chips = [], move_list.chips
    monkeypatch.setattr(
        move_list,
        "chips",
        lambda c, action, *at, **how: drawn.append(action.cards) or chips(c, action, *at, **how),
    )
    d = drive()
    d.go.replay(MATCH, 1)
    d.step()
    d.press(*"o" * open_hands)
    for _ in MATCH.seats:
        drawn.clear()
        d.press("s")
        for cards, players in gifts:
            # By identity, since the same cards may be played openly further down the list.
            assert any(each is cards for each in drawn) == (open_hands or d.app.top.seat in players)


def test_an_arrow_at_either_end_leaves_the_focus_alone(drive):
    d = drive()
    d.go.replay(MATCH, 0)
    d.step()
    d.press("left", "right")
    assert d.app.top.at == 1
    d.press("end", "right", "left")
    assert (d.app.top.at, d.app.top.focus) == (len(MATCH.deals[0].actions) - 1, None)


def test_the_move_list_follows_the_chosen_move(drive):
    d = drive()
    d.go.replay(MATCH, 0)
    d.step()
    last = f"move:{len(MATCH.deals[0].actions) - 1}"
    assert not d.offers(last)
    d.press("end")
    assert d.app.controls.current[last].value is True


def test_drawing_moves_no_card(drive):
    d = drive()
    d.go.replay(MATCH, 0)
    d.step()
    replay, canvas = d.app.top, d.app.canvas

    def targets():
        return {key: sprite.target for key, sprite in replay.diagram.sprites}

    before = targets()
    replay.go_to(5)
    replay.draw(canvas)
    assert targets() == before
    replay.lay_out(canvas.box)
    assert targets() != before


def test_a_key_ends_a_drag_that_it_may_have_made_senseless(drive):
    longer, shorter = sorted((0, 1), key=lambda deal: -len(MATCH.deals[deal].actions))
    d = drive()
    d.go.replay(MATCH, longer)
    d.step()
    d.mouse(pygame.MOUSEBUTTONDOWN, d.point_on("position"))
    d.press("n" if shorter else "p")
    d.mouse(pygame.MOUSEMOTION, (1023, 500))
    d.step()
    assert (d.app.top.deal, d.app.top.at) == (shorter, 0)
