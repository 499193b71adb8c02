import threading

import pygame
import pytest

from president_gui.ui.graphics.cache import SurfaceCache
from president_gui.ui.graphics.workshop import Workshop


@pytest.fixture
def workshop():
    workshop = Workshop(threaded=True)
    workshop.deadline = float("inf")
    yield workshop
    workshop.close()


def finish(workshop):
    workshop.send()
    while workshop.busy:
        workshop.collect()


def test_a_slow_image_is_made_once_and_on_another_thread(workshop):
    cache, makers = SurfaceCache(), []

    def make():
        makers.append(threading.current_thread())
        return pygame.Surface((2, 2))

    assert [workshop.image(cache, "a", make, slow=True) for _ in range(2)] == [None, None]
    assert workshop.lacking
    finish(workshop)
    assert not workshop.lacking and workshop.image(cache, "a", make, slow=True)
    assert len(makers) == 1 and makers != [threading.current_thread()]


@pytest.mark.parametrize(
    ("deadline", "slow", "at_once"), [(float("inf"), False, True), (0, False, False), (None, True, True)]
)
def test_an_image_is_made_at_once_if_there_is_time_or_no_choice(workshop, deadline, slow, at_once):
    workshop.deadline = deadline
    assert bool(workshop.image(SurfaceCache(), "a", lambda: pygame.Surface((2, 2)), slow)) == at_once


def test_an_error_on_the_thread_reaches_the_frame_once(workshop):
    workshop.image(SurfaceCache(), "a", lambda: 1 / 0, slow=True)
    with pytest.raises(ZeroDivisionError):
        finish(workshop)
    assert not workshop.busy and not workshop.lacking


def test_a_cancelled_order_is_never_delivered(workshop):
    cache = SurfaceCache()
    workshop.order(cache, "old", lambda: pygame.Surface((2, 2)))
    workshop.send()
    workshop.cancel()
    workshop.order(cache, "new", lambda: pygame.Surface((2, 2)))
    finish(workshop)
    assert ("old" in cache, "new" in cache) == (False, True)


def test_an_image_that_is_still_in_use_outlives_its_place_in_the_cache():
    cache = SurfaceCache()
    shown = cache.keep("shown", pygame.Surface((2, 2)))
    cache.keep("gone", pygame.Surface((2, 2)))
    for _ in range(2):
        cache.end_frame(0)
    assert (cache.find("shown"), cache.find("gone")) == (shown, None)
