import re

import pytest

from president_gui.cli.main import main
from president_gui.engine.scoring import CASUAL
from president_gui.record.match import Seat
from president_gui.record.writer import encode_match
from tests.record.matches import FIXTURES, SEATS, advanced, new_match


@pytest.fixture
def show(tmp_path, capsys):
    def run(match):
        path = tmp_path / "match.president"
        path.write_bytes(encode_match(match))
        assert main(["show", str(path)]) == 0
        return capsys.readouterr().out

    return run


def test_an_ignored_value_is_named_beside_the_transcript(capsys):
    assert main(["show", str(FIXTURES / "time-in-milliseconds.president")]) == 0
    shown = capsys.readouterr()
    assert "Deal 2" in shown.out and "'updated' must be a time" in shown.err


def test_a_finished_deal_is_open_and_an_unfinished_one_is_not(capsys):
    assert main(["show", str(FIXTURES / "format1.president")]) == 0
    finished, unfinished = capsys.readouterr().out.split("Deal 2")
    for text in (
        "Match number: 42",
        "Deal 1 (assisted)",
        "Flint: 4C 5C 2S",
        "Flint had to give the 2 of spades to Zoë.",
        "Maple played a pair of jacks. [JC JD]",
        "Last finisher: Flint",
    ):
        assert text in finished
    assert "Flint had to give one card to Zoë." in unfinished and "Zoë: 2" in unfinished
    for hidden in ("9D", "KH", "8S", "QC", "7H", "AD", "diamonds"):
        assert hidden not in unfinished


def test_the_ending_fits_the_match(show):
    won = advanced(new_match())
    assert show(won).endswith(f"{won.names[won.winner]} won the match.\n")
    assert show(new_match()).endswith("No cards have been dealt yet.\n")
    assert "Points" not in show(advanced(new_match(goal=CASUAL), 200))


def test_names_stay_text(show):
    out = show(advanced(new_match(seats=(Seat("\x1b[2J{0}\n\ud800"), *SEATS[1:]))))
    assert "[2J{0} played" in out and "\x1b" not in out


def test_a_player_called_you_is_spoken_to(show):
    out = show(advanced(new_match(seats=(Seat("You"), *SEATS[1:]))))
    assert "you lead." in out and "You leads" not in out


def test_the_transcript_covers_the_japanese_game(capsys):
    assert main(["show", str(FIXTURES / "format2.president")]) == 0
    out = capsys.readouterr().out
    for pattern in (
        "Rules: Daifugo",
        r"played a run of \w+ from \w+ to \w+, with a joker. \[.* X1=..\]",
        "The suits match, so the pile is locked to",
        "An 8 clears the pile",
        "The 3 of spades beats the joker",
        r"did not stay President, and falls to \w+ place. \[.+\]",
    ):
        assert re.search(pattern, out), pattern


def test_a_transcript_tells_how_the_table_changed(capsys):
    assert main(["show", str(FIXTURES / "evening.president")]) == 0
    first, second, third = re.split("^Deal [23].*$", capsys.readouterr().out, flags=re.MULTILINE)
    assert "Ben went out and is Queen Bee." in first and "Second-last: Cy" in first
    assert "From move 4, the medium bot played for Ben." in second
    assert "Maple won the match, and play went on." in second
    assert "Zoe went out and is Queen Bee." in third and third.count("Ben") == 1
    assert "Ben (left the match): 3" in third
