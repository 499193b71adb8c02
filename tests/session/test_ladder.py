from dataclasses import replace

from president_gui.coach.rating import Rating
from president_gui.record.match import Seat
from president_gui.session import ladder, lineup
from president_gui.session.ladder import LADDER
from president_gui.storage.people import People
from president_gui.storage.ratings import RatingHistory, Ratings


def test_it_rises_from_three_easy_bots_to_three_experts():
    assert [[seat.bot for seat in LADDER[end].bots] for end in (0, -1)] == [["easy"] * 3, ["expert"] * 3]
    strengths = [rung.strength for rung in LADDER]
    assert strengths == sorted(set(strengths))


def test_every_table_is_suggested_to_somebody_and_in_order():
    assert tuple(dict.fromkeys(map(ladder.suggested, (None, *range(100, 2500))))) == LADDER


def test_a_bot_gives_up_a_name_that_the_player_has():
    match = ladder.match_at(LADDER[0], LADDER[0].bots[0].name, None)
    assert (match.humans, len(set(match.names)), match.names[0]) == ((0,), 4, LADDER[0].bots[0].name)


def test_the_climber_is_whom_play_would_seat_unless_only_others_are_rated():
    def rated(*names, merges=()):
        history = RatingHistory(Rating(1200, 90, 15), None, 0, True, ())
        return Ratings(dict.fromkeys(names, history), People(names, merges))

    as_ann = replace(lineup.DEFAULT_SETUP, seats=(Seat("Ann"), *lineup.DEFAULT_SETUP.seats[1:]))
    assert ladder.climber(as_ann, rated("Bo", "ANN")) == ladder.climber(as_ann, rated()) == "Ann"
    assert ladder.climber(as_ann, rated("Bo")) == "Bo"
    assert ladder.climber(as_ann, rated("Bo", merges=[("Ann", "Bo")])) == "Ann"
