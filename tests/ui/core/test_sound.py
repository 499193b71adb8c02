"""The real mixer, on SDL's drivers that need no hardware."""

import time
from typing import get_args

import pygame
import pytest

from president_gui.ui.animation.timing import Cue
from tests.matches import actions_of, scripted


@pytest.fixture
def d(drive):
    return drive(scripted(["3C 9C", "5D 7D", "6H 7H"]))


def test_a_cue_reaches_the_device(d, monkeypatch, tmp_path):
    output = tmp_path / "output.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)  # on Windows SDL garbles a variable with accents, as a whole path may have
    monkeypatch.setenv("SDL_DISKAUDIOFILE", output.name)
    d.app.sounds.start()
    d.app.sounds.play("place")
    while pygame.mixer.get_busy():
        time.sleep(0.002)
    d.app.sounds.close()
    assert any(output.read_bytes())


@pytest.fixture
def played(d, monkeypatch):
    """The volume of each sound that is played."""
    volumes = []

    class Sound(pygame.Sound):
        def play(self):
            volumes.append(self.get_volume())
            super().play(loops=-1)

    monkeypatch.setattr(pygame, "Sound", Sound)
    d.app.sounds.start()
    return volumes


def test_every_cue_is_heard_at_the_lowest_volume(d, played):
    d.services.store.update(volume=1)
    for cue in get_args(Cue):
        d.app.sounds.play(cue)
    assert len(played) == len(get_args(Cue)) and all(0 < volume < 0.01 for volume in played)


@pytest.mark.parametrize("silence", [{"muted": True}, {"volume": 0}])
def test_muting_stops_what_is_playing_and_what_follows(d, played, silence):
    d.app.sounds.play("win")
    assert pygame.mixer.get_busy()
    d.services.store.update(**silence)
    d.step()
    d.app.sounds.play("win")
    assert not pygame.mixer.get_busy()


def test_without_a_device_the_game_goes_on_in_silence(d, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    d.app.sounds.start()
    d.app.sounds.play("win")
    d.press("m", "3", "return")
    assert not pygame.mixer.get_init() and actions_of(d.table.session)[0] == "3C"
