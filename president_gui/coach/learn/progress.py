"""Which exercises are done, when a mistake comes back, and how hard the next fresh puzzle is."""

from collections.abc import Iterable, Sequence

Progress = frozenset[str]
_HINTED, _UNAIDED = "{}:hinted", "{}:unaided"


def after_hint(progress: Progress, exercise: str) -> Progress:
    """A hint counts against the first solve, however many fresh starts come between."""
    return progress if exercise in progress else progress | {_HINTED.format(exercise)}


def after_solve(progress: Progress, exercise: str, hinted: bool) -> Progress:
    """Solving it once more without a hint takes the mark away."""
    redeemed = not hinted and solved_with_hints(progress, exercise)
    return progress | {_UNAIDED.format(exercise) if redeemed else exercise}


def solved_with_hints(progress: Progress, exercise: str) -> bool:
    return {exercise, _HINTED.format(exercise)} <= progress and _UNAIDED.format(exercise) not in progress


LEVELS = range(1, 6)
_HOUR = 3600
# A little short of one day and of three, so that they are ready at the same time of day.
_AFTER_WRONG, _AFTER_RIGHT = 20 * _HOUR, 68 * _HOUR


def is_learnt(results: Sequence[bool]) -> bool:
    return len(results) >= 2 and all(results[-2:])


def is_resting(right: bool, answered: float, now: float) -> bool:
    """An answer from the future holds nothing back: one of the two clocks was wrong."""
    return -_HOUR < now - answered < (_AFTER_RIGHT if right else _AFTER_WRONG)


def level_after(results: Iterable[bool]) -> int:
    """Up after two solved in a row, and down after each miss, which settles near seven solved in ten."""
    level, run = LEVELS[0], 0
    for solved in results:
        run = run + 1 if solved else 0
        step = -1 if not solved else 1 if run % 2 == 0 else 0
        level = min(LEVELS[-1], max(LEVELS[0], level + step))
    return level
