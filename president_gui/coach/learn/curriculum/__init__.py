"""The lessons and puzzles themselves."""

from president_gui.coach.learn.curriculum.basics import LESSONS
from president_gui.coach.learn.curriculum.endgames import PUZZLES
from president_gui.coach.learn.curriculum.variants import VARIANT_LESSONS

__all__ = ["LESSONS", "PUZZLES", "VARIANT_LESSONS"]
