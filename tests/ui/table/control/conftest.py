from unittest.mock import create_autospec

import pytest

from president_gui.storage.settings import SettingsStore
from president_gui.ui.commands import run_for
from president_gui.ui.core.navigator import Navigator
from president_gui.ui.core.services import Display, Services
from president_gui.ui.table.control.controller import TableController
from president_gui.ui.table.control.match_mode import MatchMode
from tools.driver import inline_workers


class Table(TableController):
    """A table with no window."""

    def wait(self, seconds=0.5):
        for _ in range(5):
            self.mode.services.now += seconds / 5
            self.update(seconds / 5)

    def press(self, *keys):
        for key in keys:
            run_for(key, self.offers())()
            self.motion.sync()

    @property
    def selected(self):
        action = self.turn.selection.action(self.session.view)
        return str(action) if action else ""


@pytest.fixture
def seat(tmp_path):
    opened = []

    def at(match, speed="instant"):
        display = create_autospec(Display, instance=True)
        services = Services(
            tmp_path, SettingsStore(tmp_path), display, lambda cue: None, inline_workers(), speed
        )
        opened.append(services)
        go = create_autospec(Navigator, instance=True)
        table = Table(MatchMode(services, go, match, services.library.new_file()))
        table.update(0.01)
        return table

    yield at
    for services in opened:
        services.close()
