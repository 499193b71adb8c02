"""The lessons, in the order they are taught."""

from president_gui.coach.learn.exercise import Lesson, Step, position
from president_gui.engine.deal import Deal
from president_gui.text import later

_BOTH_PASS = ("pass", "pass")

LESSONS = (
    Lesson(
        "lead-and-beat",
        later("Lead and beat"),
        later("Play higher cards and be first to run out."),
        position("4C 5H 9D KH", "3D 6S JC QD", "3S 7H 8C TS"),
        (
            Step(
                later(
                    "The aim is to be first to run out of cards. The pile is empty, so you may lead "
                    "anything. Select your 4 and play it."
                ),
                "4C",
                later(
                    "You could lead that, but your lowest card is the hardest to get rid of later. Lead the "
                    "4."
                ),
                then=("6S", "7H"),
                meanwhile=later("Each player in turn plays a higher card or passes."),
            ),
            Step(
                later("Flint's 7 is on top. Beat it as cheaply as you can."),
                "9D",
                later("The king would beat it, but so would the 9. Save the king for a higher card."),
                {
                    "5H": later("A 5 is lower than a 7. Play your 9."),
                    "pass": later("You may pass, but this is a cheap chance to shed a card. Play your 9."),
                },
                ("JC", "pass"),
                later("Play goes round and round until nobody wants to go higher."),
            ),
            Step(
                later("Maple played a jack and Flint passed. Now is the time for your king."),
                "KH",
                later("If you pass too, Maple wins the pile and leads. Play your king."),
                then=_BOTH_PASS,
                meanwhile=later("When everyone else passes, the pile is cleared."),
            ),
            Step(later("Nobody beat your king, so you lead again. Play your last card."), "5H"),
        ),
        later(
            "You are first out, which makes you President. Winning a pile gives you the lead, and the lead "
            "lets you shed a low card."
        ),
    ),
    Lesson(
        "pair-on-pair",
        later("A pair needs a pair"),
        later("A strong single card can't beat two weak ones."),
        position("JC JD AS", "5C 8D QH", "6H 9S", leader=2, lead="TC TD"),
        (
            Step(
                later(
                    "Cards of one rank can be led together as a set. Flint has led two 10s. You hold an ace "
                    "and two jacks. Beat the 10s."
                ),
                "JC JD",
                later("There is no need to pass. Your two jacks beat two 10s."),
                {
                    "AS": later(
                        "The ace is higher, but it is only one card. Only a pair beats a pair, so play both "
                        "jacks."
                    ),
                    "JC": later("One jack is not enough. Two cards were led, so play both jacks."),
                    "JC AS": later("A pair is two cards of the same rank. Play both jacks."),
                },
                _BOTH_PASS,
                later("Only a higher pair could beat your jacks."),
            ),
            Step(later("The pile is yours, and a new lead can be any size. Go out with your ace."), "AS"),
        ),
        later("Always play exactly as many cards as were led, all of one higher rank."),
    ),
    Lesson(
        "split-a-set",
        later("Two from three"),
        later("You may split a set, but never play extra cards."),
        position("QC QD QH", "4C 7D KH", "5H JS", leader=2, lead="8C 8S"),
        (
            Step(
                later("Flint has led two 8s, and you hold three queens. Beat the 8s."),
                "QC QD",
                later("You can beat them. A set may be split, so play two of your queens."),
                {
                    "QC QD QH": later("Three cards never go on a pair, however high. Play just two queens."),
                    "QC": later("One queen can't beat a pair. Play two of them."),
                },
                _BOTH_PASS,
                later("Two queens beat two 8s, and the third stays in your hand."),
            ),
            Step(later("Nobody beat them. Lead the queen you kept."), "QH"),
        ),
        later("You may split a set to match the pile. You may never play more cards than were led."),
    ),
    Lesson(
        "two-is-highest",
        later("The mighty 2"),
        later("A 2 is the highest card, but it is not wild."),
        position("KD 2S", "4C 7D JH", "5H 6D AC", leader=2, lead="9C 9H"),
        (
            Step(
                later(
                    "The order runs from 3 up to king, ace and then 2. Flint has led two 9s. Can your king "
                    "and 2 beat them? If not, pass."
                ),
                "pass",
                replies={
                    "KD 2S": later(
                        "A 2 is not wild, so it can't stand in for a second king. You have no pair, so pass."
                    ),
                    "2S": later("Even a 2 is only one card, and one card can't beat a pair. Pass for now."),
                    "KD": later("One king can't beat a pair. Pass for now."),
                },
                then=("pass", "AC"),
                meanwhile=later("That's right. A 2 can't make a pair with another rank."),
            ),
            Step(
                later("Flint has led a single ace. Only one rank is higher."),
                "2S",
                later("This is what a 2 is for. Play it, and the lead will be yours."),
                {"KD": later("A king is just below an ace. Your 2 is just above it.")},
                _BOTH_PASS,
                later("Nothing beats a 2, not even another 2."),
            ),
            Step(later("The lead is yours. Go out with your king."), "KD"),
        ),
        later("A 2 beats any other single card. It is not wild, and it takes two of them to beat a pair."),
    ),
    Lesson(
        "pass-and-return",
        later("Pass and come back"),
        later("Passing doesn't put you out of the pile."),
        position("4C AS", "5D 7C 9H", "3H 8S QD", leader=2, lead="6S"),
        (
            Step(
                later(
                    "You may pass even when you could play. Try it now: keep your ace and let Flint's 6 go "
                    "by."
                ),
                "pass",
                later("The ace would beat it, but this time pass and see what happens."),
                then=("9H", "QD"),
                meanwhile=later("Each new play gives everyone else another turn."),
            ),
            Step(
                later("You passed before, but you can still play on this pile. Beat the queen."),
                "AS",
                later("If Maple passes too, the pile clears and Flint leads. Come back in with your ace."),
                then=_BOTH_PASS,
                meanwhile=later("While you waited, the others spent their best cards."),
            ),
            Step(later("You won the pile after all. Lead your 4."), "4C"),
        ),
        later("A pass is only for that turn. But if everyone passes, the pile clears, so waiting is a risk."),
    ),
    Lesson(
        "keep-a-pair",
        later("Keep a useful pair"),
        later("Two cards that leave together save you a turn."),
        position("8C 8D JH", "5C 5D 9H KS", "3D 4D TC", leader=2, lead="6S"),
        (
            Step(
                later(
                    "Flint has led a 6. An 8 or the jack would beat it. Choose the one that leaves you the "
                    "better hand."
                ),
                "JH",
                later("Passing wastes a chance to shed your lone card. Play the jack."),
                {
                    "8C": later(
                        "That leaves an 8 and a jack, which need two turns. Play the jack, and both 8s can "
                        "leave in one."
                    ),
                },
                ("KS", "pass"),
                later("Your 8s are still together, so you are one play from going out."),
            ),
            Step(
                later("You can't beat Maple's king. Pass, and wait for your chance."),
                "pass",
                replies={"8C 8D": later("A pair can't go on a single card. Pass, and keep it for later.")},
                then=("5C 5D", "pass"),
                meanwhile=later("Maple wins the pile and leads."),
            ),
            Step(
                later("Maple has led two 5s. This is why you kept your pair."),
                "8C 8D",
                later("Your two 8s beat two 5s, and they are your last cards. Play them."),
            ),
        ),
        later("Count the turns your hand needs, not only its cards. Play lone cards before you split a set."),
    ),
    Lesson(
        "count-cards",
        later("Count their cards"),
        later("A player with one card can't beat a pair."),
        position("4C 4D KS", "AH", "2C"),
        (
            Step(
                later(
                    "Look at how many cards the others hold: one each. Find the lead that neither of them "
                    "can possibly beat."
                ),
                "4C 4D",
                later(
                    "One higher card beats a single 4, and that player would be out. Lead both 4s together."
                ),
                {
                    "KS": later(
                        "An ace or a 2 beats a king, and that player would be out. What can't one card beat?"
                    )
                },
                _BOTH_PASS,
                later("However high their cards are, one card can't beat a pair."),
            ),
            Step(later("They had to pass. Go out with your king."), "KS"),
        ),
        later("Two 4s got past an ace and a 2. When someone is down to one card, lead sets."),
    ),
    Lesson(
        "titles-and-exchange",
        later("Titles and the exchange"),
        later("What the President wins, and what to give back."),
        Deal.from_hands(["3C 9D 9H", "7D 7H", "4S 8C AS"], dealer=2, previous=(0, 1, 2)),
        (
            Step(
                later(
                    "You won the last deal, so the last finisher, Flint, has handed you their best card: an "
                    "ace. Give back the card you want least."
                ),
                "give 3C",
                later("That would break up your pair. The lone 3 is your weakest card."),
                {
                    "give AS": later(
                        "You may give it back, but it is your best card. The lone 3 is your weakest."
                    )
                },
            ),
            Step(
                later("The President also leads first. Start with your pair."),
                "9D 9H",
                later("Keep the 9s together and lead them both."),
                {
                    "AS": later(
                        "That would work too, but it is a good habit to keep a high card back. Lead the 9s."
                    )
                },
                _BOTH_PASS,
                later("Only you and Flint saw the cards that changed hands."),
            ),
            Step(
                later("Now go out with the ace that Flint gave you."),
                "AS",
                then=(*_BOTH_PASS, "7D 7H"),
                meanwhile=later("You are President again. The others play on for second place."),
            ),
        ),
        later(
            "The President scores 2 points and the Vice-President 1. The last finisher gives up their best "
            "card in the next deal. You are ready to play!"
        ),
    ),
)
