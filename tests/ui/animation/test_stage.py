import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from president_gui.engine import parse_action
from president_gui.engine.rules import PRESETS
from president_gui.ui.animation.sprites import Pose, Sprite
from president_gui.ui.animation.stage import Stage
from president_gui.ui.geometry import Box
from president_gui.ui.table.layout.plan import plan_for
from president_gui.ui.table.layout.scene import Marks, arrange
from tests.matches import scripted
from tools import samples

MARKS = Marks(plan_for(Box(0, 0, 1600, 900), 4), 0)
DEALS = samples.played(samples.seats_of(4), 2, 3, PRESETS["Party"]).deals[1].positions()


def telling(deal, cues=None):
    """A stage that has the whole story of a deal still to tell."""
    start = deal.view_as_dealt(0)
    stage = Stage(start, lambda view, beat: arrange(view, beat, MARKS), ([] if cues is None else cues).append)
    stage.deal(start)
    stage.follow(deal.view(0), lambda: start)
    return stage


def poses(stage):
    return {key: sprite.pose for key, sprite in stage.sprites}


@pytest.mark.parametrize("seconds", [0.5, 2, 6, 9.5])
def test_the_picture_depends_on_time_and_not_on_the_frame_rate(seconds):
    pictures = []
    for rate in (2, 30, 144):
        stage = telling(DEALS[20])
        for _ in range(round(seconds * rate)):
            stage.advance(1 / rate)
        assert stage.busy
        pictures.append({key: pytest.approx(pose, abs=0.01) for key, pose in poses(stage).items()})
    assert poses(stage) == pictures[1]
    assert poses(stage) == pictures[0]


@pytest.mark.parametrize("number", [0, 1, 7, 20, -1])
def test_playing_through_and_skipping_end_in_the_same_layout(number):
    played, skipped = telling(DEALS[number]), telling(DEALS[number])
    while played.advance(0.1):
        pass
    skipped.settle()
    assert poses(played) == poses(skipped) == arrange(DEALS[number].view(0), None, MARKS).poses


# A frame is so many seconds, or None for one that ends within a rounding error of the beat's end.
FRAMES = st.none() | st.sampled_from([0.016, 0.017]) | st.floats(0, 0.5)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(FRAMES, min_size=25, max_size=60))
def test_any_frame_times_show_the_exchange_and_never_turn_the_clock_back(frames):
    stage = telling(DEALS[7])
    for dt in frames:
        if dt is None:
            dt = math.nextafter(stage.beat.seconds - stage.elapsed, 0) if stage.beat else 0
        stage.advance(dt)
        assert stage.elapsed >= 0
        assert all(math.isfinite(value) for pose in poses(stage).values() for value in pose)
    stage.advance(1000)
    assert poses(stage) == arrange(DEALS[7].view(0), None, MARKS).poses


def test_a_sprite_with_no_way_to_go_can_wait_to_set_off():
    assert Sprite(Pose(1, 1), Pose(2, 2), seconds=0, elapsed=-1e-17).pose == Pose(1, 1)


def test_labels_never_run_ahead_of_the_cards():
    stage, seen = telling(DEALS[-1]), []
    while stage.advance(0.05):
        seen.append(len(stage.shown.events))
    assert sorted(seen) == seen
    assert set(seen) == set(range(1, len(DEALS[-1].events) + 1))


def test_each_kind_of_event_has_its_sound():
    stage = telling(DEALS[-1], cues := [])
    while stage.advance(0.05):
        pass
    assert set(cues) == {"deal", "place", "pass", "sweep", "crown", "cut"}


def test_a_card_leaves_a_hidden_hand_from_the_same_place_whatever_its_rank():
    starts = set()
    for card in ("4D", "AD"):
        deal = scripted(["3C 9C", "4D 8D AD", "5H", "6H"], "3C").deals[0].state.apply(parse_action(card))
        stage = telling(deal)
        while stage.shown.to_beat != deal.view(0).to_beat:
            stage.advance(0.01)
        starts.add(stage.sprites[stage.shown.to_beat[0]].start)
    assert len(starts) == 1


def test_reduced_motion_only_fades():
    stage = telling(DEALS[20])
    stage.settle()
    stage.sprites.fades_only = True
    stage.follow(DEALS[40].view(0), lambda: None)
    while stage.advance(0.05):
        assert all(sprite.start[:2] == sprite.target[:2] for _, sprite in stage.sprites)


def test_resizing_during_an_animation_ends_in_the_right_picture(drive, pictures):
    match = scripted(["3C 9C KC", "4D 8D AD", "5H 6H 7H"])
    d = drive(match, speed="normal")
    for width in range(1040, 1300, 60):
        d.resize((width, 700))
    d.wait(3)
    resized = d.pixels()
    d = drive(match, speed="normal", size=(1280, 700), new_user=True)
    d.wait(3)
    assert resized == d.pixels()
