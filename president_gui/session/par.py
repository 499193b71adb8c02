"""Has the expert play a daily deal in the player's seat, without making anyone wait."""

from concurrent.futures import Executor, Future
from contextlib import suppress
from datetime import date

from president_gui.bots import make_bot
from president_gui.bots.errors import WeightsError
from president_gui.record.match import Match
from president_gui.session import daily
from president_gui.session.lineup import bot_seed
from president_gui.session.worker import WorkerTimeout


def play_out(match: Match) -> Match:
    """Bots play its next deal, each just as it would at the table."""
    bots = [make_bot(str(seat.bot), bot_seed(match, at)) for at, seat in enumerate(match.seats)]
    match = match.with_next_deal()
    while (turn := (deal := match.deals[-1].state).turn) is not None:
        match = match.after(bots[turn].choose(deal.view(turn)))
    return match


class Par:
    def __init__(self, worker: Executor, day: date, name: str = "") -> None:
        """`name` is the expert's, for a replay."""
        self.game: Match | None = None  # once it has been played
        self._playing: Future[Match] | None = worker.submit(play_out, daily.for_a_bot(day, name, "expert"))

    @property
    def place(self) -> int | None:
        return self.game.results[0].index(daily.PLAYER) if self.game else None

    @property
    def failed(self) -> bool:
        return self._playing is None and self.game is None

    def update(self) -> bool:
        """True if there is news."""
        if not (self._playing and self._playing.done()):
            return False
        playing, self._playing = self._playing, None
        with suppress(WeightsError, WorkerTimeout):
            self.game = playing.result()
        return True

    def cancel(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None
