from tests.bots.tables import choices, position


def test_medium_keeps_a_set_whole():
    hands = ["4C 8D 9D KD AD", "5C 5D 6C QC 2C", "7D TD JD KH AH"]
    assert choices("medium", position(hands, "4C")) == {"6C"}


def test_medium_passes_on_purpose():
    hands = ["4C 4D 8D 9D KD AD JH", "3C 5C 6C 7C 9C 2C 2D", "7D TD JD KH AH QC QD"]
    assert choices("medium", position(hands, "4C 4D")) == {"pass"}


def test_medium_counts_cards():
    """The king is the highest card left, so it wins the lead back for the 3."""
    assert choices("medium", position(["3C KC", "5D 9D", "6D QD"])) == {"KC"}
