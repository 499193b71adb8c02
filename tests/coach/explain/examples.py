"""Positions under house rules, and what the coach says of them.

A position is a preset, three hands with the first to lead, and the actions so far.
"""

_JOKER_ONLY = ("Jokers", "KC 4D 5D, 4C 6H X1, 7C 8C 2C X2", "KC")
_SPARE_JOKER = ("Jokers", "9C 4D 5D, 4C 6H QH X1, 7C KC 2C", "9C")
_EIGHT = ("Tycoon", "7C 4D 5D, 4C 8H JH, 9C KC 2C", "7C")
_RUN = ("Daifugo", "4D 3C 3D, 5H 6H 7H JS KS, 9C QC AC AD 2C 2D", "4D")
_LOCK = ("Daifugo", "5H 3C 4D 6D, 4C 7H 9S 2H, 9C QH AH 2C 2D", "5H")
_PRESIDENT = ("Tycoon", "4C 4D 9C, KC, 5C 5D 6C")
_LAST_TWO = ("Daifugo", "5C 2S, 4D 9D X1, 6H KH")

MERITS = [
    (_JOKER_ONLY, "pass", "Pass: any play here would cost a joker, which may be worth more later."),
    (_JOKER_ONLY, "X1", "Nobody can beat the joker here, so you win the pile and lead next."),
    (_SPARE_JOKER, "QH", "Play the queen: any other play here would cost a joker."),
    (
        ("Jokers", "9C 9D 5D, 4C 6H QH X1, 7C KC KD", "9C 9D"),
        "QH X1=QC",
        "Play the queen and the joker: nothing you hold goes on this pile without a joker.",
    ),
    (
        ("Tycoon", "X1 4D 5D, 3S 6H QH, 7C KC KD", "X1"),
        "3S",
        "The 3 of spades beats a lone joker and clears the pile, so you lead next.",
    ),
    (_EIGHT, "8H", "Play the 8: an 8 clears the pile at once, so you lead next."),
    (_RUN, "JS", "Play the jack: anything cheaper would break up a run."),
    (
        ("Daifugo", "4D 3C 3D, 5H 6H 7H, 9C QC AC", "4D"),
        "pass",
        "Pass and keep your cards together: any play here would break up a run or a set.",
    ),
    (
        ("Daifugo", "5H 6H 7H 4C JS, 9C TC JC QD, 3C 4D KD"),
        "5H 6H 7H",
        "Leading a run of hearts from 5 to 7 gets rid of 3 cards in one play.",
    ),
    (_LOCK, "7H", "Playing the 7 locks the pile to hearts, where you keep a play that nobody can beat."),
    (
        ("Daifugo", "5H 3C 4D, 4C 7H 9S, 9C QS 2C", "5H"),
        "7H",
        "Playing the 7 locks the pile to hearts, and then nobody can beat it, so you lead next.",
    ),
    (
        ("Daifugo", "5H 3C 4D, 4C 7H 9S, 9C QS 2C", "5H", "7H"),
        "pass",
        "The pile is locked to hearts, and you have no play that fits, so pass.",
    ),
    (_LAST_TWO, "2S", "Get rid of the 2 now: as your last play, that would send you to the bottom."),
    (
        ("Tycoon", "4C 4D, KC, 5C 6C", "4C"),
        "KC",
        "This empties your hand, takes 1st place and brings down the last deal's winner.",
    ),
    (_PRESIDENT, "4C 4D", "Bo could bring you down by going out first, but can't beat the pair of 4s."),
    (
        ("Contest", "5C 9C JD, 4D 6D, 3H 7H", "5C", "pass", "pass"),
        "pass",
        "Pass: that clears the pile, and you lead next.",
    ),
]

# With the action played, and then the best.
FAULTS = [
    (_SPARE_JOKER, "X1", "QH", "This spent a joker. Playing the queen would have kept it for later."),
    (
        ("Tycoon", "9C 4D 3S, 4C 6H QH X1, 7C KC 2C", "9C"),
        "X1",
        "QH",
        "The 3 of spades was still unseen, and could beat your joker. "
        "Playing the queen would have kept the joker for later.",
    ),
    (
        ("Tycoon", "3S 4H 9C, 5C 6D X1, 7C KC 2C"),
        "3S",
        "4H",
        "This let go of the 3 of spades, the only card that beats a lone joker, "
        "while a joker was still unseen.",
    ),
    (_EIGHT, "JH", "8H", "Playing the 8 would have cleared the pile at once and given you the lead."),
    (_EIGHT, "8H", "pass", "Passing would have saved the 8 to clear a later pile."),
    (
        _RUN,
        "6H",
        "JS",
        "This broke up a run of hearts from 5 to 7. Playing the jack would have avoided that.",
    ),
    (
        _LOCK,
        "9S",
        "7H",
        "Playing the 7 would have locked the pile to hearts, "
        "where you had another play that nobody could beat.",
    ),
    (
        ("Daifugo", "5C 8H 2S, 4D 9D X1, 6H KH"),
        "5C",
        "2S",
        "This left you only 8s and 2s, and going out on those sends you to the bottom.",
    ),
    (
        ("Daifugo", "5C X1, 4D 9D, 6H KH"),
        "5C X1=5D",
        "X1",
        "Going out on jokers sent you to the bottom. Leading the joker would have avoided that for now.",
    ),
    (
        _PRESIDENT,
        "9C",
        "4C 4D",
        "Bo had a chance to go out on the 9 and bring you down, but could not beat the pair of 4s.",
    ),
]
