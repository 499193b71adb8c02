"""Eight phones play on loopback, against the real frame loop at 1080p. See docs/measurements.md."""

import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

from president_gui.engine.rules import PRESETS
from president_gui.engine.scoring import CASUAL
from president_gui.record.match import Match
from president_gui.session import lineup
from president_gui.session.worker import Workers
from president_gui.ui.phones.table import PhoneTable
from president_gui.ui.run import frame_loop
from tools.bench_table import FULL_HD, keep_workers_lean, spread
from tools.driver import Driver
from tools.phone import Phone

_MOVES, _THINKING = 100, 0.15


def _play(phone: Phone) -> list[float]:
    """Until the table closes. Returns when it tapped each move, by a clock that all processes share."""
    tapped = []
    with suppress(OSError):
        while True:
            if phone.look(wait=True).get("turn"):
                verb, value = phone.next_tap()
                time.sleep(_THINKING)
                tapped += [time.monotonic()] * (verb != "card")
                phone.tap(verb, value)
    return tapped


def play_all(link: str, names: tuple[str, ...]) -> list[float]:
    phones = [Phone(link) for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.join(name)
    with ThreadPoolExecutor(len(phones)) as threads:
        return sorted(when for tapped in threads.map(_play, phones) for when in tapped)


def measure(folder: Path) -> str:
    d = Driver(folder, None, FULL_HD, "normal", workers=Workers.create())
    d.services.store.update(auto_pass=False)
    d.services.phones_wanted = True
    d.go.play(Match(lineup.named_seats([None] * 8), PRESETS["Daifugo"], CASUAL, 1))
    app, session, frames, shown = d.app, d.table.session, list[float](), list[float]()
    while not isinstance(table := d.services.phones, PhoneTable):
        d.step()

    def frame(dt: float, real: object = app.frame) -> bool:
        assert callable(real)
        start, before = time.monotonic(), sum(len(deal.actions) for deal in session.match.deals)
        if not d.at_table and len(session.on_phones) == len(session.humans):
            d.press("return", step=False)
        drew = bool(real(dt))
        frames.extend([1000 * (time.monotonic() - start)] * (drew and d.at_table and bool(shown)))
        shown.extend([time.monotonic()] * (sum(len(deal.actions) for deal in session.match.deals) - before))
        app.running = len(shown) < _MOVES
        return drew

    app.frame = frame  # type: ignore[method-assign]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        playing = pool.submit(play_all, table.open_lobby(), session.names)
        frame_loop(app)
        d.close()
        delays = [1000 * (seen - tapped) for tapped, seen in zip(playing.result(), shown, strict=False)]
    taps = f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms"
    return f"Tap to table: {taps}. Frames: {spread(frames)}."


if __name__ == "__main__":
    from tools import bench_phones  # so that the phones' process can find its function

    keep_workers_lean()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        print(bench_phones.measure(Path(folder)))
