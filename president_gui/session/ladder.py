"""Named tables of bots, from the gentlest to the strongest. None is ever locked."""

from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from president_gui.coach.rating import chance_ahead, strength_of
from president_gui.record.match import Match, Seat, human_seats, seat_names
from president_gui.record.names import name_key
from president_gui.session import lineup
from president_gui.storage.ratings import Ratings
from president_gui.storage.settings import Setup
from president_gui.text import Message, later


class Rung(NamedTuple):
    id: str
    name: Message
    bots: tuple[Seat, ...]

    @property
    def strength(self) -> int:
        return round(mean(strength_of(seat.bot) for seat in self.bots))

    def share_ahead(self, rating: int) -> float:
        """How often a player with this rating would finish ahead of one of them."""
        return mean(chance_ahead(rating, strength_of(seat.bot)) for seat in self.bots)


def _rung(id: str, name: Message, **levels: str) -> Rung:
    return Rung(id, name, tuple(Seat(*pair) for pair in levels.items()))


LADDER = (
    _rung("kitchen", later("The Kitchen Table"), Maple="easy", Clover="easy", Wren="easy"),
    _rung("cafe", later("The Corner Café"), Clover="easy", Otto="medium", Wren="easy"),
    _rung("club", later("The Card Club"), Maple="medium", Flint="medium", Juniper="medium"),
    _rung("hall", later("The Town Hall"), Otto="medium", Basil="hard", Flint="medium"),
    _rung("senate", later("The Senate"), Ines="hard", Basil="hard", Reed="hard"),
    _rung("cabinet", later("The Cabinet"), Juniper="expert", Reed="hard", Flint="expert"),
    _rung("palace", later("The Palace"), Ines="expert", Juniper="expert", Basil="expert"),
)


def suggested(rating: int | None) -> Rung:
    """The gentlest table that is a match for this rating. A newcomer gets the first."""
    return next((rung for rung in LADDER if rung.strength >= (rating or 0)), LADDER[-1])


def climber(last: Setup | None, ratings: Ratings) -> str:
    """The person whom Play would seat, or if they have no rating, the last to play who has one."""
    setup = lineup.quick_setup(last)
    name = seat_names(setup.seats)[human_seats(setup.seats)[0]]
    rated = [each for each, history in ratings.by_record.items() if history.value]
    return name if ratings.people.record_of(name) in rated or not rated else rated[0]


def match_at(rung: Rung, name: str, last: Setup | None) -> Match:
    """The standard game. A bot that has the player's name takes another."""
    taken = [name, *(seat.name for seat in rung.bots)]
    bots = (
        Seat(lineup.free_name(True, 0, taken), seat.bot) if name_key(seat.name) == name_key(name) else seat
        for seat in rung.bots
    )
    hints = lineup.quick_setup(last).hints
    return lineup.new_match(replace(lineup.DEFAULT_SETUP, seats=(Seat(name), *bots), hints=hints))
