"""What ties a position on the table to the practice that it is part of."""

from collections.abc import Callable
from typing import NamedTuple

from president_gui.text import Message
from president_gui.ui.commands import Run


class Drill(NamedTuple):
    detail: Message  # for the table's heading
    mark: Callable[[bool], None]  # right or wrong; only the first call counts
    go_on: Run  # to the next position, which takes this table's place
