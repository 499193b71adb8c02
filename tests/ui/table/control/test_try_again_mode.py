from tests.matches import actions_of, scripted


def test_the_verdict_on_a_second_try_waits_to_be_read_and_goes_at_the_next_move(drive):
    hands = ["3C 4C 5C", "KD AD 2D", "6H 7H 8H"]
    moves = [
        "3C",
        "KD",
        "pass",
        "pass",
        "AD",
        "pass",
        "pass",
        "2D",
        "pass",
        "pass",
        "6H",
        "pass",
        "7H",
        "pass",
        "8H",
    ]
    d = drive(scripted(hands, *moves))
    d.press("r", "home", "t", "3", "return")
    d.wait(2)
    verdict = "That is the move you made in the match."
    assert verdict in d.text and len(actions_of(d.table.session)) == 3
    d.press("p")
    assert verdict not in d.text
    d.until(lambda: d.table.session.finished)  # auto-pass is back
