"""Which exercises are done, and how. Entries are only ever added, so two running copies cannot disagree."""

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
