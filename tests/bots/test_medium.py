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


def test_medium_keeps_a_run_whole():
    hands = ["4C 8D 9D KD AD", "5H 6H 7H 9C QC 2C", "7D TD JD KH AH"]
    assert choices("medium", position(hands, "4C", runs="overlap")) == {"9C"}
    assert choices("medium", position(hands, "4C")) <= {"5H", "6H", "7H"}


def test_medium_gives_back_no_card_of_a_run():
    hands = ["3H 4H 5H 6C KC KD AC", "4C 5D 6D 9C TC JC AD", "4D 5C 7C 9D TD QC 2D"]
    assert choices("medium", position(hands, previous=(0, 1, 2), runs="above")) == {"give 6C"}


def test_medium_keeps_the_card_that_leads():
    hands = ["3D 4H 9C 9H KC KD AC", "4C 5D 6D 9S TC JC AD", "4D 5C 7C 9D TD QC 2D"]
    rules = {"first_lead": "three_of_diamonds", "later_lead": "as_first"}
    assert choices("medium", position(hands, previous=(0, 1, 2), **rules)) == {"give 4H"}


def test_medium_takes_the_lead_with_an_eight():
    hands = ["4C 9D KD AD", "5C 8H", "7D TD JD KH AH"]
    assert choices("medium", position(hands, "4C", eights_clear=True)) == {"8H"}


def test_medium_locks_a_suit_that_nobody_can_follow():
    hands = ["4H 9D KD AD", "3C 9C TH JS", "7D TD JD KC AC"]
    assert choices("medium", position(hands, "4H", suit_lock=True)) == {"TH"}
