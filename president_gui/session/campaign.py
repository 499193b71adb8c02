"""Starts the campaign's matches, and reads how far the player has got from those that are stored."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from president_gui.record.campaign import Progress, Venue
from president_gui.record.match import Match, Seat, human_seats
from president_gui.record.names import UNNAMED_ALONE, name_key
from president_gui.session import lineup
from president_gui.storage.database import Database
from president_gui.storage.history import campaign_matches, unfinished
from president_gui.storage.settings import Setup
from president_gui.storage.summary import Summary


def seats_at(venue: Venue, last: Setup | None) -> tuple[Seat, ...]:
    """With the person whom Quick play would seat, unless a rival has their name."""
    quick = lineup.quick_setup(last)
    name = quick.seats[human_seats(quick.seats)[0]].name
    player = Seat(UNNAMED_ALONE if name_key(name) in map(name_key, venue.rivals) else name)
    return player, *venue.bots


def match_at(venue: Venue, last: Setup | None) -> Match:
    match = lineup.new_match(Setup(seats_at(venue, last), venue.goal, venue.rules, hints=True))
    return replace(match, campaign=venue.id, titles=lineup.DEFAULT_SETUP.titles)


def progress_of(matches: Iterable[Summary]) -> Progress:
    return Progress((match.campaign, match.stars) for match in matches if match.campaign)


def read_progress(db: Database, data_dir: Path) -> Progress:
    return progress_of(campaign_matches(db, data_dir))


class Standing(NamedTuple):
    progress: Progress
    unfinished: dict[str, Path]  # by table, the match there that was last played, if it is to be resumed


def read_standing(db: Database, data_dir: Path) -> Standing:
    matches = campaign_matches(db, data_dir)
    latest = {match.campaign: match.path for match in reversed(matches)}
    waiting = {match.path for match in unfinished(db, data_dir)}
    return Standing(progress_of(matches), {id: path for id, path in latest.items() if id and path in waiting})
