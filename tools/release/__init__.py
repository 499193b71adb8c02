"""Builds the executables and checks them as a player would meet them. See docs/building.md."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
FOLDER = DIST / "folder"  # what the installers carry
DATA = Path(__file__).with_name("data")

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
