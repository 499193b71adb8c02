import pytest

from president_gui.ui.review import move_list
from president_gui.ui.review.replay import ReplayScreen
from tools import tour

MATCH = tour.played(tour.seats_of(4), 2, 3)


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
    monkeypatch.setattr(move_list, "chips", lambda c, cards, *at: drawn.append(cards) or chips(c, cards, *at))
    d = drive()
    d.app.push(ReplayScreen(d.app, MATCH, 1))
    d.step()
    d.press(*"o" * open_hands)
    for _ in MATCH.seats:
        drawn.clear()
        d.press("s")
        for cards, players in gifts:
            # By identity, since the same cards may be played openly further down the list.
            assert any(each is cards for each in drawn) == (open_hands or d.app.top.seat in players)
