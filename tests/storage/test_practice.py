import pytest

from president_gui.storage import disk
from president_gui.storage.practice import Mistake, PracticeStore, Retry, Solve, append

DAY = 86_400
MISTAKE = Mistake("key", 4, "a.president", 0, "3C 2D")


@pytest.fixture
def store(tmp_path):
    (tmp_path / "matches").mkdir()
    (tmp_path / "matches" / MISTAKE.match).touch()
    append(tmp_path, MISTAKE)
    yield (opened := PracticeStore(tmp_path))
    opened.close()


def test_a_mistake_comes_back_until_it_is_right_twice_running(store, tmp_path):
    now = 100 * DAY
    for right, rest in ((False, 1), (True, 3), (False, 1), (True, 3)):
        assert store.standing(now).due == (MISTAKE,)
        store.note(Retry("key", 4, now, right))
        assert store.standing(now + (rest - 0.5) * DAY)[:3] == ((), 1, 0)
        now += rest * DAY
    store.note(Retry("key", 4, now, True))
    store.close()
    assert PracticeStore(tmp_path).standing(now + 99 * DAY)[:3] == ((), 0, 1)


def test_an_answer_given_by_a_fast_clock_hides_nothing(store):
    store.note(Retry("key", 4, 900 * DAY, False))
    assert store.standing(100 * DAY).due == (MISTAKE,)


def test_a_deleted_match_takes_its_positions_with_it(store, tmp_path):
    (path := tmp_path / "matches" / MISTAKE.match).unlink()
    assert not any(store.standing(0))
    assert store.standing(0, unsaved=[path]).due == (MISTAKE,)


def test_bad_lines_cost_only_themselves_and_two_copies_lose_nothing(store, tmp_path):
    other = PracticeStore(tmp_path)
    with (tmp_path / "practice.jsonl").open("ab") as file:
        file.write(
            b'\n[]\n7\n\xff\n{"kind": "newer"}\n{"kind": "solve", "level": 1e999, "time": 1, "right": true}'
        )
        file.write(
            b'\n{"kind": "mistake", "key": "k", "move": 1, "match": "a.president", "deal": 0, "hand": "?"}'
        )
        file.write(b'\n{"kind": "solve", "level": 1, "time": 7, "right": "no"}')
        file.write(b'\n{"kind": "solve", "level": 1, "time": NaN, "right": true}')
        file.write(b'\n{"kind": "solve", "lev')
    for when, each in enumerate((store, other)):
        each.note(Solve(1, when, True))
        each.close()
    standing = store.standing(0)
    assert (standing.due, len(standing.solves), standing.level) == ((MISTAKE,), 2, 2)


def test_an_answer_that_the_disk_refuses_counts_and_is_written_later(store, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(disk, "append_line", lambda *_: (tmp_path / "no" / "room").touch())
        store.note(Solve(1, 5, True))
        store.close()
        assert (len(store.standing(0).solves), PracticeStore(tmp_path).standing(0).solves) == (1, ())
    store.close()
    assert PracticeStore(tmp_path).standing(0).solves == (Solve(1, 5, True),)
