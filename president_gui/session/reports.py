"""What workers are asked to do for the match report and the ratings."""

from collections.abc import Iterator
from pathlib import Path

from president_gui.coach.advice import Review
from president_gui.coach.analysis.work import quietly
from president_gui.coach.report import Report, report, sittings
from president_gui.record.match import Match, seat_names
from president_gui.session.worker import Urgency, sliced
from president_gui.storage.analyses import fetching_review, stored_review
from president_gui.storage.statistics.form import Forms
from president_gui.storage.statistics.ratings import Ledger


def stable_name_of(match: Match, player: int) -> str:
    """The name under which this player's last deal counts."""
    deal, seat = sittings(match, player)[-1]
    return seat_names(match.deals[deal].seats)[seat]


def _stored(data_dir: Path, match: Match, player: int, reviews: dict[int, Review]) -> Iterator[None]:
    for deal, seat in sittings(match, player):
        if review := stored_review(data_dir, match.deals[deal], seat, match.as_of(deal).rival_names):
            reviews[deal] = review
        yield


@sliced(Urgency.AWAITED)
def read_report(data_dir: Path, match: Match, player: int) -> Iterator[Report | Forms | None]:
    """From what has been analysed already."""
    reviews, ledger = dict[int, Review](), Ledger(data_dir, match)
    yield from _stored(data_dir, match, player, reviews)
    yield report(match, player, reviews)
    yield from ledger.read()
    yield ledger.forms()


@sliced(Urgency.SPARE)
def finish_report(data_dir: Path, match: Match, player: int) -> Iterator[Report | Forms | None]:
    """Analyses the rest of the match, and then the player's earlier deals."""
    reviews, ledger = dict[int, Review](), Ledger(data_dir, match)
    yield from _stored(data_dir, match, player, reviews)
    yield report(match, player, reviews)
    for deal, seat in sittings(match, player):
        if deal not in reviews:
            names = match.as_of(deal).rival_names
            reviews[deal] = yield from quietly(fetching_review(data_dir, match.deals[deal], seat, names))
            yield report(match, player, reviews)
    yield from ledger.read()
    yield ledger.forms()
    yield from ledger.analyse(stable_name_of(match, player))


@sliced(Urgency.AWAITED)
def read_ratings(data_dir: Path) -> Iterator[Forms | None]:
    ledger = Ledger(data_dir)
    yield from ledger.read()
    yield ledger.forms()


@sliced(Urgency.SPARE)
def finish_rating(data_dir: Path, name: str) -> Iterator[Forms | None]:
    ledger = Ledger(data_dir)
    yield from ledger.read()
    yield ledger.forms()
    yield from ledger.analyse(name)
