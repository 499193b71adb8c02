"""The coach's analyses of finished deals, kept so that each is worked out once.

One that is missing, damaged or made with other weights is simply worked out again.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from president_gui.coach.advice import Analysis, Assessment, Candidate, Luck, Performance, Review
from president_gui.coach.review import analyse, told
from president_gui.engine.notation import parse_action
from president_gui.record.match import DealRecord, Match
from president_gui.resources import ASSETS
from president_gui.storage import database
from president_gui.storage.database import Database
from president_gui.storage.summary import analysis_key

_METHOD = 5  # raise it when the coach's figures would come out differently from the same weights


def review_of(data_dir: Path, match: Match, deal: int, seat: int) -> Review:
    """A seat's whole review of a deal, numbered from 0. Raises WeightsError.

    If it is not stored it is worked out, which needs numpy and some seconds, and then stored.
    """
    return fetch_review(data_dir, match.deals[deal], seat, match.as_of(deal).rival_names)


def fetch_review(data_dir: Path, record: DealRecord, seat: int, names: Sequence[str]) -> Review:
    """`review_of` for a worker, which is sent only the one deal."""
    if stored := stored_review(data_dir, record, seat, names):
        return stored
    analysis = analyse(record, seat)
    if record.state.turn is None:
        _store(data_dir, analysis_key(record, seat), analysis)
    return told(record, seat, names, analysis)


def stored_review(data_dir: Path, record: DealRecord, seat: int, names: Sequence[str]) -> Review | None:
    """None if there is none yet. This needs no numpy."""

    def load(db: Database) -> Analysis | None:
        query = "SELECT analysis FROM analyses WHERE analysis_key = ? AND weights = ?"
        row = db.execute(query, (analysis_key(record, seat), weights_key())).fetchone()
        if row is None:
            return None
        luck, assessments = json.loads(row[0])
        return Analysis(Luck(*luck), tuple(map(_read_assessment, assessments)))

    analysis = database.run(data_dir, load)
    return None if analysis is None else told(record, seat, names, analysis)


def _store(data_dir: Path, key: str, analysis: Analysis) -> None:
    text = json.dumps([analysis.luck, list(map(_written_assessment, analysis.assessments))])
    row = key, weights_key(), *Performance.of(analysis.assessments), text
    with suppress(OSError):
        data_dir.mkdir(parents=True, exist_ok=True)
    database.run(data_dir, lambda db: db.execute("REPLACE INTO analyses VALUES (?, ?, ?, ?, ?)", row))


@cache
def weights_key() -> str:
    """Changes when the coach does."""
    digest = blake2b(str(_METHOD).encode(), digest_size=8)
    for path in sorted(ASSETS.glob("*/*.npz")):
        try:
            digest.update(path.read_bytes())
        except OSError:
            continue  # loading the weights is what tells the player
    return digest.hexdigest()


def _written_assessment(found: Assessment) -> list[object]:
    options = [(str(action), value) for action, value in found.candidates]
    return [options, found.candidates.index(found.played), found.stakes, found.certain]


def _read_assessment(written: list[Any]) -> Assessment:
    options, played, stakes, certain = written
    candidates = tuple(Candidate(parse_action(action), value) for action, value in options)
    return Assessment(candidates, candidates[played], stakes, certain)
