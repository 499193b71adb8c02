"""The real mixer, on SDL's drivers that need no hardware."""

import os
import threading
import time

import pytest

from president_gui.ui.core import sdl, sound
from tests.matches import scripted


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def audio_is_on():
    return bool(sdl.core().SDL_WasInit(0x10))


@pytest.fixture
def d(drive, monkeypatch):
    monkeypatch.setattr(sound, "LATE_SECONDS", 60)
    d = drive(scripted(["3C 9C", "5D 7D", "6H 7H"]))
    d.wait(1)
    d.app.sounds.start()
    return d


def test_a_cue_opens_the_device_and_reaches_it(d, monkeypatch, tmp_path):
    output = tmp_path / "output.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)  # on Windows SDL garbles a variable with accents, as a whole path may have
    monkeypatch.setenv("SDL_DISKAUDIOFILE", output.name)
    device, started = d.app.sounds.device, threading.Event()
    monkeypatch.setattr(device, "play", lambda *args: (sound.Device.play(device, *args), started.set()))
    assert not audio_is_on()
    d.app.sounds.play("place")
    assert started.wait(60)
    wait_until(lambda: not sdl.mixer().Mix_Playing(-1))
    d.app.sounds.close()
    assert any(output.read_bytes())


@pytest.mark.parametrize("silence", [{"muted": True}, {"volume": 0}])
def test_muting_closes_the_device_and_it_stays_closed(d, monkeypatch, silence):
    d.app.sounds.play("win")
    wait_until(lambda: d.app.sounds.device.is_open)
    monkeypatch.setattr(sound, "IDLE_SECONDS", 600)
    d.services.store.update(**silence)
    d.step()
    wait_until(lambda: not audio_is_on())
    opened = []
    monkeypatch.setattr(d.app.sounds.device, "open", lambda: opened.append(True))
    d.app.sounds.play("win")
    d.app.sounds.close()
    assert not opened


def test_an_idle_device_closes_and_opens_at_the_next_cue(d, monkeypatch):
    monkeypatch.setattr(sound, "IDLE_SECONDS", 0.01)
    played = []
    monkeypatch.setattr(d.app.sounds.device, "play", lambda *_: played.append(audio_is_on()))
    for count in (1, 2):
        d.app.sounds.play("place")
        wait_until(lambda count=count: len(played) == count and not audio_is_on())
    assert played == [True, True]


def test_no_device_means_silence_until_one_is_plugged_in(d, monkeypatch):
    monkeypatch.setattr(sound, "RETRY_SECONDS", 0)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    device, looked = d.app.sounds.device, threading.Event()
    monkeypatch.setattr(device, "open", lambda: (sound.Device.open(device), looked.set()))
    d.app.sounds.play("win")
    assert looked.wait(60) and not device.is_open
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    wait_until(lambda: d.app.sounds.play("win") or device.is_open)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_frames_go_on_while_the_device_is_slow_to_open(d, monkeypatch, tmp_path):
    os.mkfifo(pipe := tmp_path / "slow")  # opening it waits for a reader
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(pipe))
    d.app.sounds.play("win")
    wait_until(audio_is_on)
    d.press("escape")
    d.wait(1)
    assert d.offers("main-menu") and not d.app.sounds.device.is_open
    with pipe.open("rb") as speaker:
        wait_until(lambda: d.app.sounds.device.is_open)
        d.services.store.update(muted=True)
        d.step()
        speaker.read()
