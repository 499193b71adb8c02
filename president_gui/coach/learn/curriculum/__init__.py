"""The lessons and puzzles themselves."""

from president_gui.coach.learn.curriculum.basics import LESSONS
from president_gui.coach.learn.curriculum.endgames import PUZZLES

__all__ = ["LESSONS", "PUZZLES"]
