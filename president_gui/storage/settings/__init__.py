"""The player's settings, and the file that keeps them."""

from president_gui.storage.settings.store import SettingsStore
from president_gui.storage.settings.values import BACKS, FELTS, SPEEDS, Settings, Setup

__all__ = ["BACKS", "FELTS", "SPEEDS", "Settings", "SettingsStore", "Setup"]
