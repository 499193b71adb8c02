import wave

import numpy as np
import pytest

from tools.make_sounds import FOLDER, RATE, write_sounds

NAMES = [f"{cue}-{take}.wav" for cue in ("deal", "place", "pass", "sweep", "turn") for take in (1, 2, 3)]
NAMES += ["win-1.wav", "revolution-1.wav", "cut-1.wav", "cut-2.wav", "crown-1.wav", "downfall-1.wav"]


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def test_every_cue_is_shipped_in_distinct_small_takes():
    files = list(FOLDER.glob("*.wav"))
    assert sorted(file.name for file in files) == sorted(NAMES)
    assert len({file.read_bytes() for file in files}) == len(NAMES)
    assert sum(file.stat().st_size for file in files) < 800_000


def test_the_shipped_files_are_what_the_script_makes(tmp_path):
    write_sounds(tmp_path)
    for name in NAMES:
        assert np.allclose(samples(tmp_path / name), samples(FOLDER / name), atol=1e-4), name


@pytest.mark.parametrize("name", NAMES)
def test_a_cue_is_audible_soft_and_free_of_clicks(name):
    signal = samples(FOLDER / name)
    assert 0.1 < np.abs(signal).max() < 0.5
    assert abs(signal.mean()) < 0.002
    assert np.abs(signal[:3]).max() < 0.002
    assert np.abs(signal[-RATE // 1000 :]).max() < 0.001
    power = np.abs(np.fft.rfft(signal)) ** 2
    hiss = power[np.fft.rfftfreq(len(signal), 1 / RATE) > 6000]
    assert hiss.sum() < 0.02 * power.sum()
