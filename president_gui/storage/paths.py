"""Where files live."""

from pathlib import Path


def default_data_dir() -> Path:
    from platformdirs import user_data_path  # not needed at all with --data-dir

    return user_data_path("President", appauthor=False)


def matches_dir(data_dir: Path) -> Path:
    return data_dir / "matches"


def damaged_dir(data_dir: Path) -> Path:
    return data_dir / "damaged"


def export_dir() -> Path:
    from platformdirs import user_documents_path

    return user_documents_path() / "President"
