import json
from dataclasses import replace

import pytest

from president_gui.cli.main import main
from president_gui.record.match import Seat
from president_gui.record.writer import encode_match
from tests.coach.positions import sample_lightly
from tools import samples

SEATS = samples.seats_of(8)


@pytest.fixture(scope="module", autouse=True)
def _one_light_analysis_for_all():
    with pytest.MonkeyPatch.context() as patch:
        sample_lightly(patch)
        yield


@pytest.fixture
def report(tmp_path, capsys):
    def run(match, *flags):
        (path := tmp_path / "match.president").write_bytes(encode_match(match))
        assert main(["report", str(path), *flags]) == 0
        return capsys.readouterr()

    return run


def test_the_json_has_a_rating_before_the_words_show_one(report):
    match = samples.played(SEATS, 1)
    (player,) = json.loads(report(match, "--json").out)["players"]
    assert (player["seat"], player["provisional"], player["rated_deals"]) == (0, True, 1)
    assert type(player["rating"]) is type(player["margin"]) is int
    assert [(deal["deal"], deal["place"]) for deal in player["deals"]] == [(0, match.results[0].index(0))]
    assert "9 more deals to get a rating" in report(match).out


def test_without_an_unassisted_deal_there_is_only_a_newcomer_s_figure(report):
    match = samples.played(SEATS, 1)
    helped = match.with_last_deal(replace(match.deals[0], assisted=frozenset({0})))
    (fresh,), (assisted,) = (
        json.loads(report(each, "--json").out)["players"]
        for each in (samples.played(SEATS, 0).with_next_deal(), helped)
    )
    assert (assisted["rating"], assisted["rated_deals"]) == (fresh["rating"], 0)
    assert "not rated" in report(helped).out


def test_bots_alone_have_no_report(report):
    match = samples.played([Seat(name, "easy") for name in "ABC"], 1)
    out, err = report(match, "--json")
    assert json.loads(out) == {"players": []} and "no human seat" in err


def test_a_bad_file_gets_one_line(tmp_path, capsys):
    assert main(["report", str(tmp_path / "absent.president")]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
