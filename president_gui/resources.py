"""Finds the art, sounds and weights that ship with the game."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
# Wheels and bundles carry the folder inside the package; a checkout has it alongside.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def has_moved() -> bool:
    """Whether the program or its files are no longer where they were at launch."""
    return not (Path(sys.executable).exists() and ASSETS.exists())
