import pytest

from president_gui.coach.learn.progress import level_after


@pytest.mark.parametrize(
    ("results", "level"),
    [("", 1), ("y", 1), ("yy", 2), ("yyy", 2), ("yyyyn", 2), ("nnnyy", 2), ("ynyny", 1), ("y" * 30 + "n", 4)],
)
def test_the_level_follows_the_player(results, level):
    assert level_after(each == "y" for each in results) == level
