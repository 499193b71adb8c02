import shutil

import pytest

from president_gui.coach.review import review
from president_gui.engine import Deal
from president_gui.record.match import Match, Seat
from president_gui.storage import analyses, database
from tests.bots.tables import wander
from tests.coach.positions import NAMES, TRAP, forget, house_deal, recorded, replayed, sample_lightly

THROWN = recorded(TRAP, "3C", "KD", "pass", "2S")


def match_of(record):
    seats = tuple(Seat(name) for name in NAMES[: record.state.table.players])
    return Match(seats, record.state.rules, deals=(record,))


def stored(folder, match, seat=0):
    return analyses.stored_review(folder, match.deals[0], seat, match.rival_names)


def count_stored(folder):
    return database.run(folder, lambda db: db.execute("SELECT count() FROM analyses").fetchone()[0])


@pytest.mark.parametrize("players", (3, 6))
def test_a_review_comes_back_from_the_store_as_it_was(players, tmp_path, monkeypatch):
    sample_lightly(monkeypatch)
    whole = house_deal(players, seed=2).state
    hands = [hand[:: 2 if players > 3 else 3] for hand in whole.dealt]
    deal = Deal.from_hands(hands, whole.table.dealer, whole.rules, whole.table.previous)
    match = match_of(replayed(deal, [action for _, action in wander(deal, 2)]))
    assert stored(tmp_path, match) is None
    made = analyses.review_of(tmp_path, match, 0, 0)
    forget()
    assert made.done and stored(tmp_path, match) == made == review(match.deals[0], 0, match.rival_names)
    assert len(made.moves) >= 4 and stored(tmp_path, match, seat=1) is None


def test_a_damaged_entry_is_worked_out_again(tmp_path):
    made = analyses.review_of(tmp_path, match := match_of(THROWN), 0, 0)
    database.run(tmp_path, lambda db: db.execute("UPDATE analyses SET analysis = substr(analysis, 9)"))
    assert stored(tmp_path, match) is None
    assert analyses.review_of(tmp_path, match, 0, 0) == made == stored(tmp_path, match)


def test_new_weights_replace_what_the_old_ones_found(tmp_path, monkeypatch):
    (weights := tmp_path / "assets" / "bots").mkdir(parents=True)
    monkeypatch.setattr(analyses, "ASSETS", weights.parent)
    monkeypatch.setattr(analyses, "weights_key", analyses.weights_key.__wrapped__)
    for content in (b"old", b"new"):
        (weights / "general.npz").write_bytes(content)
        assert stored(tmp_path, match_of(THROWN)) is None
        analyses.review_of(tmp_path, match_of(THROWN), 0, 0)
        assert count_stored(tmp_path) == 1


def test_an_unfinished_deal_is_not_stored_and_a_full_disk_loses_no_review(tmp_path):
    assert analyses.review_of(tmp_path, match_of(THROWN.rewound(1)), 0, 0).moves
    assert count_stored(tmp_path) == 0
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").write_text("in the way")
    assert analyses.review_of(tmp_path, match_of(THROWN), 0, 0).moves
