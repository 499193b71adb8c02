"""How each person's rating stands. The last result is cached, so the title can show it without any work."""

from pathlib import Path
from typing import NamedTuple

from president_gui.coach.rating import Rating
from president_gui.storage.library.cache import read_cache, write_cache
from president_gui.storage.paths import matches_dir


class Form(NamedTuple):
    rating: Rating
    before: int | None  # without the latest match; None if there is no other
    latest_deals: int  # how many of that match's deals count
    history: tuple[int, ...]  # after each of the last few matches
    waiting: int  # deals that will count once they are analysed

    @property
    def change(self) -> int | None:
        return None if self.before is None or not self.latest_deals else self.rating.value - self.before


Forms = dict[str, Form]  # by stable name


def folder_stamps(data_dir: Path) -> list[int]:
    """These change whenever a match is saved or deleted, or an analysis is stored."""
    stamps = []
    for folder in (matches_dir(data_dir), *sorted(data_dir.glob("cache/analyses/*"))):
        try:
            stamps.append(folder.stat().st_mtime_ns)
        except OSError:
            stamps.append(0)
    return stamps


def remember(data_dir: Path, stamps: list[int], forms: Forms) -> None:
    write_cache(data_dir / "cache" / "forms", [stamps, forms])


def _remembered(data_dir: Path) -> tuple[list[int], Forms]:
    stamps, forms = read_cache(data_dir / "cache" / "forms") or ([], {})
    return stamps, {
        name: Form(Rating(*rating), before, deals, tuple(history), waiting)
        for name, (rating, before, deals, history, waiting) in forms.items()
    }


def last_known(data_dir: Path) -> Forms:
    return _remembered(data_dir)[1]


def out_of_date(data_dir: Path) -> bool:
    """Whether `last_known` may have changed. Until a deal has been analysed, there is nothing to know."""
    stamps, known = folder_stamps(data_dir), _remembered(data_dir)[0]
    return stamps != known and len(stamps + known) > 1
