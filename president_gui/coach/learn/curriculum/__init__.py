"""The lessons and puzzles themselves."""

from president_gui.coach.learn.curriculum.basics import LESSONS
from president_gui.coach.learn.curriculum.endgames import PUZZLES
from president_gui.coach.learn.curriculum.strategy import STRATEGY_LESSONS
from president_gui.coach.learn.curriculum.variants import VARIANT_LESSONS

__all__ = ["LESSONS", "PUZZLES", "STRATEGY_LESSONS", "VARIANT_LESSONS"]
