import weakref

from president_gui.coach.analysis.work import finish, remembered


class PlayOuts:
    pass


def test_little_abandoned_work_is_kept_and_none_is_taken_from_whoever_still_wants_it():
    held, started = weakref.WeakSet(), []

    @remembered
    def work(number):
        started.append(number)
        held.add(play_outs := PlayOuts())
        yield
        del play_outs
        return number

    assert finish(work(-1)) == -1
    next(wanted := work(0))
    for number in range(1, 50):
        next(work(number))
    assert len(held) < 10
    assert [finish(wanted), finish(work(-1)), finish(work(49))] == [0, -1, 49]
    assert started == list(range(-1, 50))
