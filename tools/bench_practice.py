"""Has the coach grade the strategy lessons, and measures the generated puzzles."""

import argparse
import statistics
import time

from president_gui.bots import make_bot
from president_gui.coach.analysis.grading import assess
from president_gui.coach.learn.curriculum import STRATEGY_LESSONS
from president_gui.coach.learn.exercise import LEARNER, Attempt, Lesson, Puzzle
from president_gui.coach.learn.generator import generate, level_of
from president_gui.coach.learn.progress import LEVELS
from president_gui.engine.notation import parse_action


def grade_lesson(lesson: Lesson) -> None:
    """Each move that it teaches, and each that it warns against, with what that loses."""
    print(lesson.id)
    attempt, steps = Attempt.begin(lesson), iter(lesson.steps)
    while attempt.outcome is None:
        if taught := attempt.suggestion():
            view = attempt.deal.view(LEARNER)
            warned = [parse_action(text) for text in next(steps).replies]
            if len(others := [action for action in view.legal_actions() if action != taught]) == 1:
                warned = others
            found = [(action, assess(view, action)) for action in (taught, *warned) if others]
            print("  ", "; not ".join(f"{action} ({each.grade}, {each.loss})" for action, each in found))
        attempt = attempt.after(taught or attempt.opponent_action())


def solves(level: str, puzzle: Puzzle) -> bool:
    attempt, bot = Attempt.begin(puzzle), make_bot(level, 0)
    while attempt.outcome is None:
        mine = attempt.deal.turn == LEARNER
        attempt = attempt.after(bot.choose(attempt.deal.view(LEARNER)) if mine else attempt.opponent_action())
    return attempt.outcome == "solved"


def measure_puzzles(level: int, count: int) -> None:
    puzzles, times = [], []
    for seed in range(count):
        start = time.process_time()
        puzzles.append(generate(seed, level))
        times.append(time.process_time() - start)
    exact = sum(level_of(puzzle.start) == level for puzzle in puzzles)
    cards = statistics.mean(len(puzzle.start.hands[LEARNER]) for puzzle in puzzles)
    solved = sum(solves("medium", puzzle) for puzzle in puzzles)
    print(
        f"level {level}: {exact} of {count} at that level, {cards:.1f} cards, medium solves {solved}, "
        f"CPU median {statistics.median(times):.2f} s, worst {max(times):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("lessons", "puzzles"))
    parser.add_argument("--count", type=int, default=20, help="puzzles of each level")
    arguments = parser.parse_args()
    if arguments.what == "lessons":
        for lesson in STRATEGY_LESSONS:
            grade_lesson(lesson)
    else:
        for level in LEVELS:
            measure_puzzles(level, arguments.count)


if __name__ == "__main__":
    main()
