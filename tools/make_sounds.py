"""Synthesise the game's sounds into assets/sounds. Run with: python tools/make_sounds.py"""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Random = np.random.Generator

RATE = 32_000
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
G4, C5, E_FLAT5, E5, G5, C6 = 392.00, 523.25, 622.25, 659.26, 783.99, 1046.50


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _strike(time: Signal, attack: float, decay: float) -> Signal:
    """A rounded rise, then an exponential fall."""
    return np.asarray(np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2 * np.exp(-time / decay))


def _noise(random: Random, time: Signal, low: float, high: float) -> Signal:
    """Noise of unit power between two frequencies, falling away smoothly outside them."""
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)
    gain = hertz**2 / (hertz**2 + low**2) / np.sqrt(1 + (hertz / high) ** 6)
    noise = np.fft.irfft(np.fft.rfft(random.standard_normal(len(time))) * gain, len(time))
    return np.asarray(noise / noise.std())


def _paper(random: Random, time: Signal, low: float, high: float) -> Signal:
    """Noise whose level flutters, as fibres catch and slip."""
    return _noise(random, time, low, high) * (1 + 0.25 * _noise(random, time, 30, 160))


def _ring(time: Signal, hertz: float, attack: float, decay: float) -> Signal:
    return np.sin(2 * np.pi * hertz * time) * _strike(time, attack, decay)


def _mallet(time: Signal, start: float, hertz: float, decay: float) -> Signal:
    """A wooden bar: the note, a faint octave, and a double octave that soon dies."""
    since = np.maximum(time - start, 0)
    partials = ((1, 1.0, 1.0), (2, 0.12, 0.6), (4, 0.08, 0.18))
    rings = [level * _ring(since, hertz * ratio, 0.006, decay * life) for ratio, level, life in partials]
    return np.asarray(np.sum(rings, axis=0))


def _deal(random: Random, pitch: float) -> Signal:
    time = _clock(0.11)
    return _paper(random, time, 800 * pitch, 2800 * pitch) * _strike(time, 0.022, 0.018)


def _place(random: Random, pitch: float) -> Signal:
    time = _clock(0.16)
    slap = _paper(random, time, 500 * pitch, 2600 * pitch) * _strike(time, 0.004, 0.014)
    slide = _paper(random, time, 900 * pitch, 2800 * pitch) * _strike(time, 0.03, 0.03)
    return slap + 0.3 * slide + 1.3 * _ring(time, 165 * pitch, 0.004, 0.018)


def _pass(random: Random, pitch: float) -> Signal:
    time = _clock(0.18)
    modes = ((210, 1.0, 0.028), (395, 0.6, 0.018), (690, 0.3, 0.010))
    wood = [level * _ring(time, hertz * pitch, 0.003, decay) for hertz, level, decay in modes]
    knuckle = _noise(random, time, 300, 1300) * _strike(time, 0.002, 0.005)
    return np.asarray(np.sum(wood, axis=0) + 0.15 * knuckle)


def _sweep(random: Random, pitch: float) -> Signal:
    time = _clock(0.38)
    progress = time / time[-1]
    near, far = _paper(random, time, 700 * pitch, 2800 * pitch), _paper(random, time, 300, 1200 * pitch)
    return np.asarray((near * (1 - progress) + far * progress) * np.sin(np.pi * progress**0.7) ** 2)


def _turn(random: Random, pitch: float) -> Signal:
    """The notes stay in tune from one take to the next; only the touch varies."""
    time = _clock(0.6)
    first = random.uniform(0.6, 0.8) * _mallet(time, 0, G4, 0.09)
    return first + _mallet(time, 0.1 / pitch, C5, 0.11)


def _win(random: Random, pitch: float) -> Signal:
    time = _clock(1.7)
    run = [_mallet(time, 0.11 * step / pitch, note, 0.16) for step, note in enumerate((G4, C5, E5, G5))]
    chord = [
        level * _mallet(time, 0.5 / pitch + random.uniform(0, 0.02), note, 0.27)
        for note, level in ((C5 / 2, 0.6), (G4, 0.4), (E5, 0.5), (C6, 0.55))
    ]
    return np.asarray(0.8 * np.sum(run, axis=0) + np.sum(chord, axis=0))


def _drum(random: Random, time: Signal, start: float, hertz: float) -> Signal:
    since = np.maximum(time - start, 0)
    skin = _noise(random, time, 200, 1800) * _strike(since, 0.002, 0.04)
    return _ring(since, hertz, 0.004, 0.09) + 0.3 * skin


def _horn(time: Signal, start: float, hertz: float, decay: float) -> Signal:
    since = np.maximum(time - start, 0)
    return np.asarray(np.sum([_ring(since, hertz * n, 0.012 * n, decay) / n for n in range(1, 7)], axis=0))


def _revolution(random: Random, pitch: float) -> Signal:
    """A drum roll, and a call in the minor key."""
    time = _clock(1.2)
    roll = [(0.4 + 0.12 * step) * _drum(random, time, 0.06 * step, 120) for step in range(6)]
    call = [_horn(time, 0.38, note, 0.26) for note in (C5 / 4, G4 / 2, C5 / 2, E_FLAT5 / 2)]
    return np.asarray(np.sum(roll, axis=0) + 0.6 * np.sum(call, axis=0) + _drum(random, time, 0.38, 70))


def _cut(random: Random, pitch: float) -> Signal:
    """A swish, and a blade that rings."""
    time = _clock(0.5)
    swish = _noise(random, time, 1200 * pitch, 3600) * _strike(time, 0.07, 0.035)
    since = np.maximum(time - 0.08, 0)
    blade = [level * _ring(since, hertz * pitch, 0.003, 0.09) for hertz, level in ((1870, 0.5), (2790, 0.3))]
    return np.asarray(2 * swish + np.sum(blade, axis=0))


def _crown(random: Random, pitch: float) -> Signal:
    """Rising notes, and a chord as the crown lands."""
    time = _clock(1.2)
    rise = [_horn(time, 0.14 * step, note, 0.09) for step, note in enumerate((G4 / 2, C5 / 2, E5 / 2))]
    chord = [_horn(time, 0.48, note, 0.2) for note in (C5 / 2, G4, C5)]
    return np.asarray(np.sum(rise, axis=0) + 0.7 * np.sum(chord, axis=0) + _mallet(time, 0.5, C6, 0.2))


def _downfall(random: Random, pitch: float) -> Signal:
    """A knock, and notes that sink."""
    time = _clock(1.3)
    notes = (G4 / 2, G4 / 2 * 0.944, G4 / 2 * 0.891, C5 / 4)
    sink = [_horn(time, 0.36 + 0.16 * step, note, 0.1 + 0.03 * step) for step, note in enumerate(notes)]
    return np.asarray(1.4 * _drum(random, time, 0.28, 190) + np.sum(sink, axis=0))


# The recipe, its peak level, and how many takes. The cues heard most often are the quietest.
CUES: dict[str, tuple[Callable[[Random, float], Signal], float, int]] = {
    "deal": (_deal, 0.16, 3),
    "place": (_place, 0.36, 3),
    "pass": (_pass, 0.28, 3),
    "sweep": (_sweep, 0.18, 3),
    "turn": (_turn, 0.22, 3),
    "win": (_win, 0.40, 1),
    "revolution": (_revolution, 0.42, 1),
    "cut": (_cut, 0.26, 2),
    "crown": (_crown, 0.34, 1),
    "downfall": (_downfall, 0.38, 1),
}
_PITCHES = (1.0, 0.94, 1.06)


def _mastered(signal: Signal, peak: float) -> bytes:
    tail = len(signal) // 5
    signal[-tail:] *= np.cos(np.linspace(0, np.pi / 2, tail)) ** 2
    return bytes(np.round(signal * (peak * 32767 / np.abs(signal).max())).astype("<i2").tobytes())


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for cue, (name, (recipe, peak, takes)) in enumerate(CUES.items()):
        for take in range(takes):
            signal = recipe(np.random.default_rng([cue, take]), _PITCHES[take])
            with wave.open(str(folder / f"{name}-{take + 1}.wav"), "wb") as file:
                file.setnchannels(1)
                file.setsampwidth(2)
                file.setframerate(RATE)
                file.writeframes(_mastered(signal, peak))


if __name__ == "__main__":
    write_sounds(FOLDER)
