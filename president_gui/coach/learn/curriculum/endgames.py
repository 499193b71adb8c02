"""The puzzles, in order of how unlikely random play is to solve them.

Each has one winning first move, and its hidden cards lie so that every move short of certain loses.
"""

from president_gui.coach.learn.exercise import Puzzle, position
from president_gui.text import later

PUZZLES = (
    Puzzle(
        "one-card-each",
        later("One card each"),
        later("Their cards are higher than yours. Does it matter?"),
        position("8H 9H 9S", "2D", "TH"),
        later("One card can't beat a pair, so the 9s were safe and the 8 could go last."),
    ),
    Puzzle(
        "keep-the-lead",
        later("Keep the lead"),
        later("Which play can nobody beat?"),
        position("5C 5H 2D", "JC", "KD KH"),
        later("Nothing beats a 2, so it kept the lead. Your last play can be as weak as you like."),
    ),
    Puzzle(
        "equal-is-not-enough",
        later("Equal is not enough"),
        later("Two pairs, and only one of them is safe."),
        position("JD JS QC QS", "3D", "AD", "6D QD QH", leader=1, lead="3C 3H"),
        later("The best pair left was the other two queens. They beat jacks, but they can't beat queens."),
    ),
    Puzzle(
        "better-apart",
        later("Better apart"),
        later("A pair can also be two single cards."),
        position("7H 9C 9H", "8D", "8C", leader=2, lead="3H"),
        later("Each 9 was higher than every unseen card, so each won a pile on its own."),
    ),
    Puzzle(
        "no-time-to-save",
        later("No time to save"),
        later("The cheapest play is not always the best."),
        position("6D 7D 7H 7S 2D 2H", "KH 2S", "KD", leader=1, lead="4C 4H"),
        later(
            "The 2s won the lead and left your 7s together. Nobody held enough cards to beat three of a kind."
        ),
    ),
    Puzzle(
        "the-other-2",
        later("The other 2"),
        later("Look for 2s before you trust an ace."),
        position("JC JS AH 2S", "2D", "3D", leader=1, lead="8D"),
        later(
            "The unseen 2 could beat your ace but not your 2. The jacks were safe, and the ace could go last."
        ),
    ),
    Puzzle(
        "patience",
        later("Patience"),
        later("You can beat this pile. Should you?"),
        position("3H 7D AC AD", "7S QD", "3D 9C JH", leader=2, lead="9D 9H"),
        later("Together the aces win one pile. By passing you kept them to win two, one for each low card."),
    ),
    Puzzle(
        "there-and-back",
        later("There and back"),
        later("Give up the lead, but keep a way to get it back."),
        position("9D 9S TD AC", "TS JD", "QH QS"),
        later("Nobody could go out on your 10, and the ace was sure to win the lead back for your 9s."),
    ),
    Puzzle(
        "a-queen-in-reserve",
        later("A queen in reserve"),
        later("Three queens have two jobs to do."),
        position("7C 7S 9H QC QH QS", "3C 8C", "9C 9S", leader=2, lead="4D 4H"),
        later("Two queens won the pile. The third stayed behind to win the lead back after a low card."),
    ),
    Puzzle(
        "flush-out-an-ace",
        later("Flush out an ace"),
        later("Your king can be beaten. Is that so bad?"),
        position("3C 8C 8H KH 2H", "6D 7S AC", "3H 5D", "6H AS", leader=3, lead="9D"),
        later(
            "The king went while it could, with the 2 behind it. Then the 8s were safe and the 3 could go "
            "last."
        ),
    ),
    Puzzle(
        "three-aces",
        later("Three aces"),
        later("Big sets can spare a card."),
        position("TC TD TH QH AC AD AS", "AH", "3D", leader=2, lead="8C"),
        later("Only an ace could shut out the unseen ace. After that, no single card could touch your sets."),
    ),
    Puzzle(
        "two-triples",
        later("Two triples"),
        later("You have to break one of them."),
        position("3D 5D 8C 8D 8S QC QH QS", "8H JH", "3H 5H JC", leader=1, lead="5C 5S"),
        later(
            "Two queens shut out the jacks, the three 8s stayed safe, and the last queen could win back the "
            "lead."
        ),
    ),
    Puzzle(
        "the-right-stopper",
        later("The right stopper"),
        later("Two cards beat the king. Which will you need later?"),
        position("7C 7D QC AS 2H", "KC AH", "QD QH", leader=2, lead="KS"),
        later("Your ace was already unbeatable. That saved the 2, the only card sure to win the lead back."),
    ),
    Puzzle(
        "up-the-ladder",
        later("Up the ladder"),
        later("Three single cards, and a pair to finish."),
        position("8D 8S 9D QS 2C", "4C 4S TC TH", "3D JC KH"),
        later("Starting with the 9 kept both the queen and the 2 in hand to answer whatever came back."),
    ),
    Puzzle(
        "tens-as-bait",
        later("Tens as bait"),
        later("An unseen pair is better than both of yours."),
        position("3C 3S TC TH KS", "3D 6H", "TD JH JS"),
        later(
            "The jacks could beat either pair. Single 10s were safe to lead, because the king could answer a"
            " jack."
        ),
    ),
    Puzzle(
        "a-small-step",
        later("A small step"),
        later("Almost anything beats a 3. Only one card wins."),
        position("3D 3H 6H 7H 7S AC", "4D 4S", "6D 9C", "3C 7C KS", leader=3, lead="3S"),
        later("The 6 was your lone card. Playing it kept both pairs whole, with the ace to win the lead."),
    ),
    Puzzle(
        "pair-after-pair",
        later("Pair after pair"),
        later("Four plays to make, in the right order."),
        position("9H 9S QC KD KH 2C 2D", "QD QH AS", "AC AH 2H"),
        later(
            "Leading the lowest pair kept the kings and the 2s to answer with, and the queen could go last."
        ),
    ),
    Puzzle(
        "which-lone-card",
        later("Which lone card?"),
        later("Two lone cards, and only one ace to cover them."),
        position("5C 5H 6C 8D AS", "9C 9H", "3D 8H"),
        later(
            "Only a 9 could beat the 8, and that would split the one dangerous pair. Either way, the ace was"
            " enough."
        ),
    ),
    Puzzle(
        "three-at-the-door",
        later("Three at the door"),
        later("Everyone is two cards from going out."),
        position("4H 8C QH QS 2S", "4S 8S", "3D 4D", "KC KH"),
        later(
            "Only a king could beat the 8, and that would split the pair. The 2 was still there to take back"
            " the lead."
        ),
    ),
    Puzzle(
        "break-the-best",
        later("Break the best"),
        later("The weaker triple may be the one to keep."),
        position("5D 7D 7H 7S KC AC AD AS", "5S JC JH JS", "KH KS", leader=1, lead="4C 4H"),
        later("Two aces shut out the kings. The third ace guarded your lead of a single card."),
    ),
    Puzzle(
        "let-it-go",
        later("Let it go"),
        later("Winning this pile would cost too much."),
        position("5D JH JS AH AS", "3C 3H JD", "6C QC QH", leader=1, lead="QD QS"),
        later(
            "Spending both aces would have left nothing to fight with. Kept back, they could answer any lead."
        ),
    ),
    Puzzle(
        "a-long-way-home",
        later("A long way home"),
        later("Plan all five plays before you make the first."),
        position("3C 3S 8C JC JD AD 2C", "4D 4S", "JH AS", leader=2, lead="KC"),
        later("The ace took the pile, and the 2 covered your lone 8. The low pair could wait until last."),
    ),
    Puzzle(
        "court-cards",
        later("Court cards"),
        later("No aces or 2s are left, so the king rules."),
        position("5S 6D 6H JC QH KH", "6S JH", "3H QC QD", leader=1, lead="JD"),
        later("The queen could not be beaten. That saved the king to win back the lead when it mattered."),
    ),
    Puzzle(
        "a-crowded-table",
        later("A crowded table"),
        later("Three opponents, and just one king to stop them."),
        position("8H 8S 9C TC TS KD", "9S QD QS", "3H 6D", "5C 5S 6C", leader=1, lead="3D"),
        later(
            "The 9 was the card to spare. Above it only the queens mattered, and the king could answer one "
            "of those."
        ),
    ),
    Puzzle(
        "the-queens-are-waiting",
        later("The queens are waiting"),
        later("Your pairs are in danger while the queens are together."),
        position("5C 5D 8C 8S TH KH", "4D 8H", "7D QC QS"),
        later("Single cards left the queens a choice: split up and lose to the king, or watch you run out."),
    ),
    Puzzle(
        "from-the-bottom",
        later("From the bottom"),
        later("Your weakest pair need not be played as a pair."),
        position("4C 4S 9C 9S QH 2S", "TD QC QS", "4D 4H 6D 6H"),
        later(
            "Led singly, the 4s could each be followed by a high card, and the 9s stayed together for the "
            "end."
        ),
    ),
    Puzzle(
        "double-cover",
        later("Double cover"),
        later("Two 2s can win the lead back twice."),
        position("8C 8S JD JS QC 2D 2H", "JC AH AS", "9S QD QH"),
        later("Split up, the 2s could win two piles. That was enough to get the jacks and the queen away."),
    ),
    Puzzle(
        "walk-past-the-aces",
        later("Walk past the aces"),
        later("Seven cards, and the aces can strike at any time."),
        position("9D 9S TC JC JS KC 2C", "3C TH", "7C AD AS", leader=2, lead="QS"),
        later(
            "While the aces stayed together, your high singles were safe. If they split, your 2 took over."
        ),
    ),
    Puzzle(
        "the-presidents-test",
        later("The President's test"),
        later("Everything you have learnt, in one hand."),
        position("4H 5C 5D KD KS AD 2S", "5H AC AS", "4C 4D 5S JD KH"),
        later("The 4 had to go first, while you still held every high card to answer with."),
    ),
)
