"""Lessons on other ways to play, for someone who knows the standard game. Each stands alone."""

from dataclasses import replace

from president_gui.coach.learn.exercise import Lesson, Step, position
from president_gui.engine.rules import PRESETS, Rules
from president_gui.text import later

_BOTH_PASS = ("pass", "pass")

VARIANT_LESSONS = (
    Lesson(
        "jokers",
        later("Jokers"),
        later("Wild in a set, and highest of all alone."),
        position("4C 9D QH X1 X2", "5D 7H 2C", "3D 6H TS", leader=2, lead="8C 8S", rules=PRESETS["Jokers"]),
        (
            Step(
                later(
                    "A joker can stand for any card in a set. Flint has led two 8s. Make a pair of 9s from "
                    "your 9 and a joker."
                ),
                "9D X1",
                later("You can beat the 8s. Select your 9 and one joker."),
                {
                    "QH X1": later("That makes two queens, but two 9s are enough. Use the 9 and a joker."),
                    "X1 X2": later("Two jokers beat any pair, but one is enough here. Play it with your 9."),
                    "4C X1": later("That makes two 4s, which are lower than 8s. Use the 9 and a joker."),
                    "X1": later("Even a joker is only one card. Add your 9 to make a pair."),
                },
                _BOTH_PASS,
                later("The joker counts as a 9, so any higher pair would beat it."),
            ),
            Step(
                later("The lead is yours. Shed your 4, and keep the other joker."),
                "4C",
                later("Your joker will be worth more later. Lead the 4 on its own."),
                then=("7H", "TS"),
                meanwhile=later("A joker is best saved for a pile that nothing else can win."),
            ),
            Step(
                later("Beat Flint's 10 without spending your joker."),
                "QH",
                later("This is a cheap chance to shed a card. Play your queen."),
                {"X2": later("The joker would win the pile, but the queen beats a 10 too. Play the queen.")},
                ("2C", "pass"),
                later("In the standard game, nothing would beat a 2."),
            ),
            Step(
                later("On its own, a joker is the highest card of all. Beat Maple's 2 and go out."),
                "X2",
                later("This is what you kept it for. Play your joker."),
            ),
        ),
        later(
            "A joker fills out a set, or beats any single card on its own. Spend it only when no other card "
            "will do."
        ),
    ),
    Lesson(
        "runs",
        later("Runs"),
        later("Three or more cards in a row, all of one suit."),
        position(
            "3C 4C 5C 6C 8H 9H 9S TH",
            "4S 7S JD KH 2D",
            "3H 8S JC QS",
            leader=2,
            lead="5D 6D 7D",
            rules=Rules(runs="overlap"),
        ),
        (
            Step(
                later(
                    "A run is three or more cards of one suit in a row. Flint has led 5, 6 and 7 of "
                    "diamonds. Beat it with a higher run of three, in any suit."
                ),
                "8H 9H TH",
                later("You have a higher run. Play the 8, 9 and 10 of hearts."),
                {
                    "8H 9S TH": later("A run is all of one suit. Use the 9 of hearts, not the 9 of spades."),
                    "4C 5C 6C": later("That is a run, but a lower one than Flint's. Look at your hearts."),
                    "3C 4C 5C 6C": later("Three cards were led, so play three. Look at your hearts."),
                },
                _BOTH_PASS,
                later("Only a higher run of three could beat yours. Three of a kind would not."),
            ),
            Step(
                later("You lead, so your run can be any length. Shed as many cards as you can in one play."),
                "3C 4C 5C 6C",
                later("All four of your clubs are in a row. Lead them together."),
                then=_BOTH_PASS,
                meanwhile=later("Each of those cards is weak alone, but a long run is hard to answer."),
            ),
            Step(later("Nobody had a run of four. Go out with your 9."), "9S"),
        ),
        later(
            "Answer a run with a higher run of the same length. Before you play a card, check that it does "
            "not break up a run."
        ),
    ),
    Lesson(
        "tycoon",
        later("Tycoon"),
        later("8s, the 3 of spades, revolution and downfall."),
        position(
            "3S 4H 5C 5D 5H 5S 8D KC",
            "9C QD AS X1",
            "6D TH JS 2C",
            leader=2,
            lead="7H",
            rules=replace(PRESETS["Tycoon"], exchange="none"),
            previous=(1, 0, 2),
        ),
        (
            Step(
                later("In Tycoon, an 8 clears the pile at once. Play yours on Flint's 7."),
                "8D",
                later("The 8 wins the lead before anyone can answer. Play it."),
                {
                    "pass": later(
                        "In Tycoon, a pass puts you out until the pile clears. Take the lead with your 8."
                    )
                },
            ),
            Step(
                later("Nobody had a chance to answer. Now lead your king, to draw out a high card."),
                "KC",
                later("Keep that for a moment, and lead the king."),
                then=("X1", "pass"),
                meanwhile=later("A joker on its own beats even a 2."),
            ),
            Step(
                later("Just one card beats a lone joker, and you hold it: the 3 of spades."),
                "3S",
                later("Your weakest card wins this pile. Play the 3 of spades."),
            ),
            Step(
                later("That clears the pile too. Now start a revolution: lead all four 5s."),
                "5C 5D 5H 5S",
                later("It takes four of a kind to start a revolution. Lead all four 5s."),
                then=_BOTH_PASS,
                meanwhile=later("The order is reversed: 3 is now the highest rank, and 2 the lowest."),
            ),
            Step(
                later("Your 4 is now a strong card. Go out with it, and watch Maple, who won the last deal."),
                "4H",
            ),
        ),
        later(
            "That was Maple's downfall: a President who does not finish first again drops straight to last "
            "place. Choose Tycoon in a new match to play it all."
        ),
    ),
)
