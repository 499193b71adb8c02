import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from president_gui.bots import hand_reading
from president_gui.cli.main import main
from tests.coach.positions import sample_lightly
from tests.record.matches import FIXTURES

TRAP = {"dealer": 2, "hands": ["3C 2S", "KD", "KH"], "actions": ["3C", "KD", "pass", "2S"]}
OPEN = {"dealer": 2, "hands": ["4C 4D 9C KC", "5D 8D QD", "6H TH AH"], "actions": ["9C", "QD", "pass"]}
SHORT = {"dealer": 2, "hands": ["9C KC", "QD", "6H AH"], "actions": ["9C", "QD", "pass", "KC"]}


@pytest.fixture
def file(tmp_path, monkeypatch):
    sample_lightly(monkeypatch)

    def write(*deals, bots=(None, "easy", "easy"), names=("Ann", "Bo", "Cy")):
        seats = [{"name": name, "bot": bot} for name, bot in zip(names, bots, strict=True)]
        path = tmp_path / "match.president"
        path.write_text(
            json.dumps({"format": 1, "rules": {"exchange": "none"}, "seats": seats, "deals": deals})
        )
        return str(path)

    return write


@pytest.fixture
def review(capsys):
    def run(*argv, status=0):
        assert main(["review", *argv]) == status
        return capsys.readouterr()

    return run


def test_the_json_is_exactly_as_documented(file, review):
    out, err = review(file(TRAP), "--json")
    assert err == "" and out == (
        '{"moves": ['
        '{"deal": 0, "action": 0, "seat": 0, "played": "3C", "best": "2S", "loss": 0.5, "grade": "blunder"}, '
        '{"deal": 0, "action": 3, "seat": 0, "played": "2S", "best": "2S", "loss": 0.0, "grade": "best"}], '
        '"deals": [{"deal": 0, "seat": 0, "accuracy": 33.3}]}\n'
    )


def test_human_seats_are_graded_in_the_order_played(file, review):
    moves = json.loads(review(file(SHORT, bots=(None, "easy", None)), "--json").out)["moves"]
    assert [(move["action"], move["seat"], move["played"]) for move in moves] == [
        (0, 0, "9C"),
        (2, 2, "pass"),
        (3, 0, "KC"),
    ]


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_among_friends_a_deal_is_reviewed_only_when_it_is_finished(file, review, flags):
    out, err = review(file(OPEN, bots=(None, "easy", None)), *flags)
    assert "left out to keep its hands secret" in err and "9C" not in out


def test_a_friend_whose_seat_a_bot_has_taken_still_has_secret_cards(review, monkeypatch):
    monkeypatch.setattr("president_gui.coach.review.decisions", lambda deal, seat: seen.append(deal) or [])
    seen = []
    review(str(FIXTURES / "friends-in-mid-deal.president"), "--json")
    assert {deal.state.turn for deal in seen} == {None}


def test_later_deals_and_gifts(review):
    moves = json.loads(review(str(FIXTURES / "format1.president"), "--json").out)["moves"]
    assert [(move["deal"], move["action"], move["played"]) for move in moves][-2:] == [
        (1, 0, "give 9D"),
        (1, 1, "6C"),
    ]


def test_the_text_gives_the_grade_the_reason_the_options_and_the_luck(file, review):
    out = review(file(TRAP)).out
    for text in (
        "Deal 1, Ann: finished 2nd of 3.",
        "Move 1, 3C: Blunder",
        "Bo had only one card left",
        "These unseen cards could beat the 3: K",
        "2S           about 1st",
        "You had ",
        "Quality of play: 33% accuracy.",
        "assume expert-like opponents",
    ):
        assert text in out


def test_an_unfinished_deal_says_so(file, review):
    out = review(file(OPEN, bots=("easy", None, "easy"))).out
    assert "Deal 1, Bo: the deal is unfinished" in out and "Move 1, QD on 9C: " in out


@pytest.mark.parametrize(
    ("deals", "bots", "reason"),
    [([TRAP], ["easy"] * 3, "no human seat"), ([], [None] * 3, "No cards have been dealt")],
)
def test_nothing_to_review_is_one_line_and_still_json(deals, bots, reason, file, review):
    line, err = review(path := file(*deals, bots=bots))
    assert reason in line and line.count("\n") == 1 and err == ""
    assert review(path, "--json") == ('{"moves": [], "deals": []}\n', line)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_bad_file_or_missing_weights_get_one_line(flags, file, review, monkeypatch, tmp_path):
    monkeypatch.setattr(hand_reading, "WEIGHTS_FILE", tmp_path / "gone.npz")
    for deal, reason in ((OPEN | {"actions": ["2S"]}, "match.president"), (OPEN, "missing")):
        out, err = review(file(deal, bots=("easy", None, "easy")), *flags, status=1)
        assert out == "" and err.count("\n") == 1 and reason in err


def test_names_stay_text(file, review):
    out = review(file(TRAP, names=("\x1b[2J{0}\n\ud800", "\x1b[1m{held}", "Cy"))).out
    assert "Deal 1, [2J{0}:" in out and "[1m{held} had only" in out and "\x1b" not in out


def test_the_same_file_gives_the_same_review_in_any_process(file):
    command = [sys.executable, "-m", "president_gui.cli.main", "review", file(OPEN)]
    first, second = (
        subprocess.check_output(
            command, cwd=Path(__file__).parents[2], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second and b"Quality of play" in first


def test_the_moves_that_a_bot_made_for_someone_are_not_graded(file, review):
    path = Path(
        file(
            SHORT | {"takeovers": [{"action": 1, "seat": 1, "bot": "easy"}, {"action": 2, "seat": 2}]},
            bots=(None, None, "easy"),
        )
    )
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 2}))
    assert [move["seat"] for move in json.loads(review(str(path), "--json").out)["moves"]] == [0, 2, 0]


@pytest.mark.parametrize("command", ["review", "report"])
def test_a_bad_file_and_missing_weights_are_explained_in_the_language(
    command, file, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(hand_reading, "WEIGHTS_FILE", tmp_path / "gone.npz")
    for deal in (TRAP | {"actions": ["KD"]}, TRAP):
        complaints = set()
        for code in ("de", "en"):
            assert main([command, file(deal), "--language", code]) == 1
            complaints.add(capsys.readouterr().err)
        assert len(complaints) == 2
