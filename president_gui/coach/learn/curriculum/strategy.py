"""Lessons in strategy, each on a full hand. `tools.bench_practice` has the coach grade their moves."""

from president_gui.coach.learn.exercise import Lesson, Step, position
from president_gui.text import later

_ALL_PASS = ("pass", "pass", "pass")

STRATEGY_LESSONS = (
    Lesson(
        "count-your-leads",
        later("Count your leads"),
        later("Each weak play needs a lead. Have you enough?"),
        position(
            "3D 3H 3S 5C 7D 8C 8D 8H 8S TS 2C 2D 2H",
            "4C 4D 5D 6D 6S 9H 9S JC JD QD KH AD AS",
            "3C 6H 7H 7S 9C TC TH JH QC QS KS AC 2S",
            "4H 4S 5H 5S 6C 7C 9D TD JS QH KC KD AH",
        ),
        (
            Step(
                later(
                    "Count before you play. The 3s, the 5, the 7 and the 10 may each need a lead. You have "
                    "one now, and each 2 wins another. That is four. Lead the 5."
                ),
                "5C",
                later(
                    "There are other good starts, but a 2 can win back a pile of single cards. Lead the 5."
                ),
                {"2C 2D 2H": later("Together the 2s win one pile, and you need three. Lead the 5.")},
                ("QD", "pass", "pass"),
                later("A 2 beats any single card but another 2."),
            ),
            Step(
                later("Three weak plays are left, and three 2s to win leads for them. Spend the first."),
                "2C",
                later("Your count says that you can afford this pile, so don't leave it to Maple. Play a 2."),
                then=_ALL_PASS,
            ),
            Step(
                later(
                    "The 8s were not in the count, because four of a kind is seldom beaten. Lead them all."
                ),
                "8C 8D 8H 8S",
                later("Together the 8s should keep the lead, so they cost you nothing. Lead all four."),
                then=_ALL_PASS,
            ),
            Step(
                later("The lead is still yours. Use it for the 7."),
                "7D",
                later("Keep to the plan: a weak single card, and then a 2 to come back. Lead the 7."),
                then=("KH", "pass", "pass"),
            ),
            Step(
                later("The 10 and the 3s are left, and two 2s. Take the lead back."),
                "2D",
                later("You still have a 2 for each lead that you need. Play one."),
                then=_ALL_PASS,
            ),
            Step(
                later("Your last 2 can only win a pile of single cards. Which play should you lead?"),
                "TS",
                later(
                    "If the 3s were beaten, your 2 could not answer. Lead the 10, and keep the 3s for last."
                ),
                then=("pass", "JH", "pass"),
                meanwhile=later("Your last play can be as weak as you like."),
            ),
            Step(
                later("One more lead is all that you need."),
                "2H",
                later("Nothing beats a 2, and then the 3s take you out. Play the 2."),
                then=_ALL_PASS,
            ),
            Step(later("Go out with the 3s."), "3D 3H 3S", later("Play all three at once, and you are out.")),
        ),
        later(
            "Count your weak plays, and the cards that are sure to win a lead. If you have enough leads, "
            "take every pile that you need."
        ),
    ),
    Lesson(
        "pass-early",
        later("Pass early"),
        later("A pile that you can win may cost too much."),
        position(
            "4C 4D 6H 7C 7D 7S 9H JC JD JH KS 2C 2H",
            "3C 4S 5D 6C 7H 8C 8S 9D TC TD KH AS 2S",
            "3D 3S 4H 5C 5H 6D 8D 9C 9S TH QH KC AH",
            "3H 5S 6S 8H TS JS QD KD AC AD 2D",
            leader=3,
            lead="QC QS",
        ),
        (
            Step(
                later(
                    "Juniper has led two queens. Your 2s would beat them, but they are your only sure "
                    "winners, and the deal has just begun. What should you do?"
                ),
                "pass",
                later("That buys one lead, and leaves you five weak plays and no sure way back. Pass."),
                then=("pass", "pass", "5S"),
                meanwhile=later("Nobody is close to going out, so this pile is not worth much."),
            ),
            Step(
                later("Juniper's lead gives you a chance to shed a low card for nothing. Take it."),
                "6H",
                later("Passing is for saving strong cards, and the 6 is your weakest lone card. Play it."),
                then=("7H", "8D", "TS"),
            ),
            Step(
                later("Beat the 10, without breaking up your jacks or spending a 2."),
                "KS",
                later("The king is on its own, and it may draw out a higher card. Play the king."),
                then=("pass", "pass", "AC"),
            ),
            Step(
                later("Now a lead costs one 2 and not both, and you have two big sets to use it for."),
                "2C",
                later("This is what you saved them for. Play one 2."),
                then=_ALL_PASS,
            ),
            Step(
                later("Lead the 7s. If a higher set comes, your jacks may answer it."),
                "7C 7D 7S",
                later("Lead the lower of two sets of one size first. Play all three 7s."),
                then=_ALL_PASS,
            ),
            Step(
                later("Nobody answered. Follow them with the jacks."),
                "JC JD JH",
                later("Three jacks are likely to keep the lead. Play them all."),
                then=_ALL_PASS,
            ),
            Step(
                later("You still hold the other 2. Lead the 9, so that the 2 can bring you back."),
                "9H",
                later("One 2 can't win back a pile of pairs. Lead the 9, and keep the 4s for last."),
                then=("pass", "TH", "JS"),
            ),
            Step(
                later("Here is the second lead that your pass saved."),
                "2H",
                later("Nothing beats a 2, and then the 4s take you out. Play the 2."),
                then=_ALL_PASS,
            ),
            Step(later("Go out with the 4s."), "4C 4D", later("Play both at once, and you are out.")),
        ),
        later(
            "Early in a deal, pass when a pile would cost your best cards. They win more later, when you "
            "have fewer weak ones left."
        ),
    ),
    Lesson(
        "when-to-split",
        later("When to split a set"),
        later("Split high sets to win leads, and keep low ones whole."),
        position(
            "3C 4D 4H 4S 6D 7H 7S 9C AC AD AH 2D 2S",
            "3D 5D 6C 7C 7D 8H 9S JS QC QS KH 2C 2H",
            "3S 5S 6S 8C 8D 9D TD TH JC JH KC KS AS",
            "3H 4C 5C 5H 6H 8S 9H TC TS JD QH KD",
            leader=3,
            lead="QD",
        ),
        (
            Step(
                later(
                    "Your five weak plays need leads. Together, three aces win one pile at most. Split, "
                    "they may win two or three. Beat the queen with one ace."
                ),
                "AC",
                later("You need leads, and one ace still leaves you a strong pair. Play an ace."),
                {"2D": later("A 2 would do too, but an ace may be enough for this pile. Play an ace.")},
                _ALL_PASS,
                later("Only a 2 beats an ace, and the others want to keep theirs."),
            ),
            Step(
                later("Use the lead for your 3, which can never beat anything."),
                "3C",
                later("The 3 can only be led. Shed it now, while you have winners to come back with."),
                then=("5D", "6S", "8S"),
            ),
            Step(
                later("Your lone 9 fits here, so nothing has to be split."),
                "9C",
                later("Never spend a winner where a lone card will do. Play the 9."),
                then=("JS", "pass", "pass"),
            ),
            Step(
                later("Split again: one 2 wins this pile, and the other will win another."),
                "2D",
                later("A 2 is sure to win the lead, and it leaves your aces to win a pile of pairs."),
                then=_ALL_PASS,
            ),
            Step(
                later("Low sets are different. Split, each card would need its own lead. Lead both 7s."),
                "7H 7S",
                later("Your aces can win back a pile of pairs, so lead the two 7s together."),
                then=("pass", "8C 8D", "pass"),
            ),
            Step(
                later("The two aces that you kept can win their second pile."),
                "AD AH",
                later("Only a pair of 2s could beat them. Play both aces."),
                then=_ALL_PASS,
            ),
            Step(
                later("Keep the 4s whole, too. Few hands can answer three of a kind."),
                "4D 4H 4S",
                later("Together the 4s need only this one lead. Play all three."),
                then=_ALL_PASS,
            ),
            Step(
                later("Two cards are left. Which order is sure to take you out first?"),
                "2S",
                later("Lead the 2 first. Nothing beats it, so nobody else gets to play."),
                then=_ALL_PASS,
            ),
            Step(later("Go out with the 6."), "6D"),
        ),
        later(
            "Split a high set when its parts can each win a lead that you need. Keep a low set whole, so "
            "that one lead sheds it all."
        ),
    ),
    Lesson(
        "what-to-give-back",
        later("What to give back"),
        later("Your lowest card is not always your worst."),
        position(
            "3C 3D 3H 4C 4S 6D 9C 9H JS KC KD AH 2S",
            "4D 5D 6C 8C 9D TC TH JD QC KS AD AS 2D",
            "5C 5S 6H 7H 7S 8D 8S 9S TD JH QD QH AC",
            "3S 4H 5H 6S 7C 7D 8H TS JC QS KH 2C 2H",
            previous=(0, 1, 2, 3),
        ),
        (
            Step(
                later(
                    "You are President, and Juniper has paid you a 2. Give back the card that saves you a "
                    "whole lead. It is not the lowest."
                ),
                "give 6D",
                later("Look for a low card that is on its own. Give the 6."),
                {
                    "give 3C": later(
                        "Two 3s would still need a lead, just as three do. The lone 6 needs one to itself, "
                        "so give that."
                    ),
                    "give 4C": later("The other 4 would still need a lead. Give the lone 6."),
                },
            ),
            Step(
                later("You kept the 3s whole, and three of a kind is hard to answer. Lead them."),
                "3C 3D 3H",
                later("The 3s can only be led, so shed all three while the lead is yours."),
                then=_ALL_PASS,
            ),
            Step(
                later("Lead the 4s. Your kings can win back a pile of pairs."),
                "4C 4S",
                later("Lead your lowest pair while you hold higher ones. Play both 4s."),
                then=("TC TH", "pass", "pass"),
            ),
            Step(
                later("Beat the 10s as cheaply as you can."),
                "KC KD",
                later("The kings may be enough, and the 2s can wait. Play both kings."),
                then=_ALL_PASS,
            ),
            Step(
                later("With the 6 gone, the jack is your only weak single card. Lead it."),
                "JS",
                later("You have an ace and two 2s to come back with. Lead the jack."),
                then=("QC", "pass", "pass"),
            ),
            Step(
                later("Try the ace. Even if it is beaten, you still hold both 2s."),
                "AH",
                later("The ace has to go some time, and it may win this pile. Play it."),
                then=_ALL_PASS,
            ),
            Step(
                later("Lead both 2s, which nobody can beat."),
                "2H 2S",
                later("The quickest sure way is both 2s, and then the 9s."),
                then=_ALL_PASS,
            ),
            Step(later("Go out with the 9s."), "9C 9H", later("Play both at once, and you are out.")),
        ),
        later(
            "Give back a low card that is on its own. A card from a set saves you nothing, because the rest "
            "of the set still needs a lead."
        ),
    ),
)
