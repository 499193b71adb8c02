"""What the rivals say at the table. Each line is short and kind, and claims nothing about a hidden card."""

from typing import NamedTuple

from president_gui.text.messages import Message, later


class Lines(NamedTuple):
    hello: Message
    habit: Message  # when they show their style
    habit_again: Message
    first: Message  # they go out first
    last: Message  # they finish last, or fall
    praise: Message  # the player goes out first
    surprise: Message  # the player cuts, locks or reverses


LINES = {
    "Clover": Lines(
        later("Ooh, cards! Let's go, let's go!"),
        later("Me next, me next!"),
        later("Pass? I don't know that word."),
        later("I won? I won! Hop hop!"),
        later("Last again. Still fun!"),
        later("Wow, you're quick!"),
        later("Eek! My ears!"),
    ),
    "Wren": Lines(
        later("Small bird, big cards!"),
        later("Why wait? Here it is!"),
        later("High cards are for playing."),
        later("Top of the tree!"),
        later("Where did my good cards go?"),
        later("That deserves a song."),
        later("You ruffled my feathers!"),
    ),
    "Otto": Lines(
        later("Pull up a chair, friend."),
        later("These ones stick together."),
        later("I never split up a family."),
        later("That went swimmingly!"),
        later("Ah well. The water's fine down here."),
        later("Nicely done, friend."),
        later("Now that made a splash!"),
    ),
    "Maple": Lines(
        later("Keep an eye on me, if you can."),
        later("My lead, I think."),
        later("I'll take that, thank you."),
        later("Quick paws win the crown."),
        later("I meant to do that. Mostly."),
        later("Outfoxed! Well played."),
        later("Sly. I like it."),
    ),
    "Flint": Lines(
        later("Hmph. Good evening."),
        later("Waste not, want not."),
        later("I'm saving for a rainy day."),
        later("Good things keep."),
        later("Perhaps I saved too much."),
        later("Hmph. Rather good, that."),
        later("I nearly dropped my monocle!"),
    ),
    "Reed": Lines(
        later("There is no hurry."),
        later("Not yet."),
        later("I can stand here all day."),
        later("And now the heron strikes."),
        later("I waited a little too long."),
        later("A fine catch."),
        later("Such ripples!"),
    ),
    "Ines": Lines(
        later("I shall be counting your cards."),
        later("Not so fast, dear."),
        later("Going somewhere?"),
        later("I always land on my feet."),
        later("No matter. I have eight more lives."),
        later("You slipped past me. Bravo."),
        later("Well! That woke me up."),
    ),
    "Juniper": Lines(
        later("Let us see what you have learnt."),
        later("No answer? I thought not."),
        later("I did the sums."),
        later("Just as I worked it out."),
        later("I must check my sums."),
        later("Top of the class!"),
        later("Whoo saw that coming?"),
    ),
    "Basil": Lines(
        later("Welcome to the palace."),
        later("All in good time."),
        later("The best is yet to come."),
        later("And that is how it ends."),
        later("Even a stag can stumble."),
        later("The crown suits you."),
        later("Bold! I approve."),
    ),
}
