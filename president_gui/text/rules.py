"""The house rules and presets in words."""

from collections.abc import Callable
from typing import NamedTuple

from president_gui.engine.cards import TWO
from president_gui.engine.rules import OPTIONS, PRESETS, Rules, Value, named_card
from president_gui.text.cards import capital, card_name, rank_label
from president_gui.text.messages import Phrase, say, say_as, say_count, together
from president_gui.text.places import TYCOON, USUAL_TITLES, Titles, holders, shown_titles


class OptionWords(NamedTuple):
    title: str
    choices: dict[Value, tuple[str, str]]  # each value's label and meaning; of cards, only the chosen one


def option_groups() -> dict[str, tuple[str, ...]]:
    """Every field of `Rules`, under the heading that a player would look for it."""
    return {
        say_as("rule group", "The cards"): (
            "deck",
            "order",
            "spare_cards",
            "jokers",
            "joker_use",
            "joker_beats",
            "spade_three",
        ),
        say_as("rule group", "What you may play"): (
            "equal_rank",
            "runs",
            "bigger_sets",
            "suit_lock",
            "lockout",
            "own_play",
            "pass_lead",
        ),
        say_as("rule group", "Special plays"): (
            "twos_clear",
            "eights_clear",
            "four_clears",
            "revolution",
            "jack_back",
            "run_effects",
            "top_card",
        ),
        say_as("rule group", "Places and points"): ("points", "downfall", "no_top_finish"),
        say_as("rule group", "Starting a deal"): (
            "exchange",
            "give_back",
            "first_lead",
            "must_open",
            "later_lead",
            "reseat",
        ),
    }


def option_words(name: str, rules: Rules, titles: Titles = USUAL_TITLES) -> OptionWords:
    """A field of `Rules`, worded for the cards and the titles of this game."""
    words = (
        _about_cards(name)
        or _about_plays(name, rules)
        or _about_special_plays(name, rules)
        or _about_places(name, rules, titles)
        or _about_starting(name, rules, titles)
    )
    assert words, name
    return words


def _switch(title: str, off: str, on: str) -> OptionWords:
    return OptionWords(title, {False: (say_as("switch", "Off"), off), True: (say_as("switch", "On"), on)})


def _card_choice(value: str, rules: Rules, meaning: Callable[[Phrase], str]) -> dict[Value, tuple[str, str]]:
    """The label and meaning of an option's value, if it names a card."""
    card = named_card(value)
    if card is None:
        return {}
    name = card_name(card)
    if card.rank not in rules.ladder:
        return {
            value: (capital(name), say("{card:capital} is not in this deck, so nothing changes.", card=name))
        }
    return {value: (capital(name), meaning(name))}


def _about_cards(name: str) -> OptionWords | None:
    match name:
        case "deck":
            return OptionWords(
                say_as("rule", "Size of the deck"),
                {
                    "full": (say("52 cards"), say("The deck has every rank.")),
                    "forty": (
                        say("40 cards"),
                        say("The deck has no 8s, 9s or 10s, so the jack comes after the 7."),
                    ),
                    "thirty_two": (say("32 cards"), say("The deck has only the cards from 7 to ace.")),
                },
            )
        case "order":
            return OptionWords(
                say_as("rule", "Highest rank"),
                {
                    "two_high": (say("2s are high"), say("The 2 beats the ace, and the 3 is lowest.")),
                    "ace_high": (say("Aces are high"), say("The ace is highest, and the 2 is lowest.")),
                },
            )
        case "spare_cards":
            return OptionWords(
                say("Spare cards"),
                {
                    "dealt": (
                        say_as("spare_cards", "Dealt out"),
                        say("The whole deck is dealt, so some hands may have one card more."),
                    ),
                    "shown": (
                        say_as("spare_cards", "Left face up"),
                        say(
                            "Everyone gets the same number of cards. Any left over lie face up, out of play."
                        ),
                    ),
                    "hidden": (
                        say_as("spare_cards", "Left face down"),
                        say(
                            "Everyone gets the same number of cards. "
                            "Any left over stay face down until the deal is over."
                        ),
                    ),
                },
            )
        case "jokers":
            return OptionWords(
                say_as("rule", "Jokers"),
                {
                    "none": (say_as("jokers", "None"), say("The deck has no jokers.")),
                    "one": (
                        say_as("jokers", "One"),
                        say("The deck has one joker. Played alone, it beats any single card."),
                    ),
                    "two": (
                        say_as("jokers", "Two"),
                        say("The deck has two jokers. One beats any single card, and both beat any pair."),
                    ),
                },
            )
        case "joker_use":
            return OptionWords(
                say_as("rule", "How jokers are played"),
                {
                    "wild": (
                        say_as("joker_use", "As any card"),
                        say("A joker may also stand for any card, beside at least one that is not a joker."),
                    ),
                    "high": (
                        say_as("joker_use", "Only on their own"),
                        say("Jokers are only played alone, as the highest cards."),
                    ),
                },
            )
        case "joker_beats":
            return OptionWords(
                say_as("rule", "What one joker beats"),
                {
                    "same_size": (
                        say_as("joker_beats", "A single card"),
                        say("One joker alone goes only on a single card."),
                    ),
                    "any_set": (
                        say_as("joker_beats", "Any set"),
                        say("One joker alone beats a pair, or any larger set of one rank."),
                    ),
                },
            )
        case "spade_three":
            return _switch(
                say_as("rule", "The 3 of spades beats a joker"),
                say("Nothing beats a joker."),
                say("The 3 of spades beats a lone joker and clears the pile."),
            )
    return None


def _run(rules: Rules, start: int) -> str:
    """An example of a run, from this many steps above the deck's lowest rank: "3-4-5"."""
    return "-".join(map(rank_label, rules.ladder.ranks[start : start + 3]))


def _about_plays(name: str, rules: Rules) -> OptionWords | None:
    match name:
        case "equal_rank":
            return OptionWords(
                say_as("rule", "Playing the same rank"),
                {
                    "no": (
                        say_as("rule choice", "Not allowed"),
                        say("A play must be of a higher rank than the one before it."),
                    ),
                    "allowed": (
                        say_as("equal_rank", "Allowed"),
                        say("A play may match the rank on the pile."),
                    ),
                    "skips": (
                        say_as("equal_rank", "Skips a player"),
                        say("A play may match the rank on the pile, which skips the next player."),
                    ),
                },
            )
        case "runs":
            return OptionWords(
                say_as("rule", "Runs, like {run}", run=_run(rules, 0)),
                {
                    "no": (
                        say_as("rule choice", "Not allowed"),
                        say("The cards of a play are all of one rank."),
                    ),
                    "overlap": (
                        say_as("runs", "One higher wins"),
                        say(
                            "Three or more cards in a row in one suit are a run. {higher} beats {lower}.",
                            higher=_run(rules, 1),
                            lower=_run(rules, 0),
                        ),
                    ),
                    "above": (
                        say_as("runs", "All must be higher"),
                        say(
                            "Three or more cards in a row in one suit are a run. "
                            "It takes {higher} to beat {lower}.",
                            higher=_run(rules, 3),
                            lower=_run(rules, 0),
                        ),
                    ),
                },
            )
        case "bigger_sets":
            return OptionWords(
                say_as("rule", "Playing more cards"),
                {
                    "no": (
                        say_as("rule choice", "Not allowed"),
                        say("A pair goes only on a pair, and three cards only on three."),
                    ),
                    "same_or_higher": (
                        say_as("bigger_sets", "Same rank or higher"),
                        say(
                            "A bigger set may go on a smaller one of the same rank or lower. "
                            "Later plays need the new number of cards."
                        ),
                    ),
                    "any_rank": (
                        say_as("bigger_sets", "Any rank"),
                        say(
                            "A bigger set beats a smaller one, whatever its rank. "
                            "Later plays need the new number of cards."
                        ),
                    ),
                },
            )
        case "suit_lock":
            return _switch(
                say_as("rule", "Following suit locks the pile"),
                say("A play may be in any suits, whatever is on the pile."),
                say("When a play has the same suits as the one it beats, the rest of that pile must too."),
            )
        case "lockout":
            return _switch(
                say_as("rule", "Pass and you sit out"),
                say("A player who passes may still play later on the same pile."),
                say("A player who passes is not asked again until the pile clears."),
            )
        case "own_play":
            return _switch(
                say_as("rule", "Beat your own play"),
                say("Nobody plays on their own play."),
                say("When everyone else has passed, you may beat your own play."),
            )
        case "pass_lead":
            return _switch(
                say_as("rule", "Pass the lead"),
                say("The leader may not pass."),
                say("The leader may pass the lead on. The last player left to ask must take it."),
            )
    return None


def _about_special_plays(name: str, rules: Rules) -> OptionWords | None:
    match name:
        case "twos_clear":
            twos = rules.ladder.ranks[-1] == TWO
            return _switch(
                say_as("rule", "2s clear the pile") if twos else say_as("rule", "Aces clear the pile"),
                say("A 2 is only the highest card. It is not wild, and it clears nothing.")
                if twos
                else say("An ace is only the highest card. It is not wild, and it clears nothing."),
                say("The top rank clears the pile at once, and one such card beats a set of any size."),
            )
        case "eights_clear":
            return _switch(
                say_as("rule", "8s clear the pile"),
                say("An 8 is a card like any other."),
                say("One 8, or a set of them, clears the pile at once."),
            )
        case "four_clears":
            return _switch(
                say_as("rule", "Four of a kind clears the pile"),
                say("Four cards of one rank on the pile have no special effect."),
                say("The pile clears at once when its top four cards share a rank."),
            )
        case "revolution":
            return _switch(
                say_as("rule", "Four of a kind starts a revolution"),
                say("Four of a kind leaves the order of the ranks alone."),
                say("Playing four of a kind reverses the ranks until the next four or the end of the deal."),
            )
        case "jack_back":
            return _switch(
                say_as("rule", "Jacks reverse the order"),
                say("A jack is a card like any other."),
                say("One jack, or a set of them, reverses the ranks until the next jack or the pile clears."),
            )
        case "run_effects":
            return _switch(
                say_as("rule", "Runs can be special plays too"),
                say("A run never clears the pile or reverses the order."),
                say(
                    "An 8 or a jack does in a run what it does alone, "
                    "and a run of five or more can start a revolution."
                ),
            )
        case "top_card":
            return OptionWords(
                say_as("rule", "A top card that beats the rest"),
                {
                    "none": (say("No top card"), say("Cards of the same rank are all equally strong.")),
                    **_card_choice(
                        rules.top_card,
                        rules,
                        lambda card: say(
                            "{card:capital} is the top card. Played alone it counts as a joker, above every "
                            "rank. With other cards it is an ordinary card.",
                            card=card,
                        ),
                    ),
                },
            )
    return None


def _about_places(name: str, rules: Rules, titles: Titles) -> OptionWords | None:
    who = holders(titles)
    match name:
        case "points":
            return OptionWords(
                say_as("rule", "Who scores"),
                {
                    "top_two": (
                        say_as("points", "First two out"),
                        say(
                            "{president:capital} scores 2 points and {vice.subject} 1.",
                            president=who.president,
                            vice=who.vice,
                        ),
                    ),
                    "every_place": (
                        say_as("points", "All but the last"),
                        say("You score a point for each player who finishes below you."),
                    ),
                },
            )
        case "downfall":
            return _switch(
                say_as("rule", "{president:capital} must win again", president=who.president),
                say(
                    "When someone else goes out first, {president.subject} plays on.", president=who.president
                ),
                say(
                    "When someone else goes out first, {president.subject} is out at once, "
                    "in the worst place still free.",
                    president=who.president,
                ),
            )
        case "no_top_finish":
            return _switch(
                say_as("rule", "No finishing on a 2")
                if rules.ladder.ranks[-1] == TWO
                else say_as("rule", "No finishing on an ace"),
                say("A player may go out on any card."),
                say("A player who goes out on the top rank takes the worst place still free."),
            )
    return None


def _about_starting(name: str, rules: Rules, titles: Titles) -> OptionWords | None:
    who, shown = holders(titles), shown_titles(titles)
    match name:
        case "exchange":
            return OptionWords(
                say_as("rule", "Swapping cards between deals"),
                {
                    "single": (
                        say_as("exchange", "One card"),
                        say(
                            "{last:capital} gives their highest card to {president.subject}.",
                            last=who.last,
                            president=who.president,
                        ),
                    ),
                    "double": (
                        say_as("exchange", "Two cards"),
                        say(
                            "{last:capital} gives their two highest cards to {president.subject}. With four "
                            "or more players, {second_last.subject} gives their highest to {vice.subject}.",
                            last=who.last,
                            president=who.president,
                            second_last=who.second_last,
                            vice=who.vice,
                        ),
                    ),
                    "none": (say_as("exchange", "No swap"), say("No cards change hands between deals.")),
                },
            )
        case "give_back":
            return OptionWords(
                say_as("rule", "Cards given back"),
                {
                    "any": (
                        say_as("give_back", "Any you like"),
                        say("A player who receives cards chooses which to give back."),
                    ),
                    "lowest": (
                        say_as("give_back", "Your lowest"),
                        say("Whoever receives cards in the exchange returns their lowest."),
                    ),
                },
            )
        case "first_lead":
            return OptionWords(
                say_as("rule", "Who starts the first deal"),
                {
                    "left_of_dealer": (
                        say_as("first_lead", "Left of the dealer"),
                        say("The player on the dealer's left leads the first deal."),
                    ),
                    **_card_choice(
                        rules.first_lead,
                        rules,
                        lambda card: say(
                            "Whoever holds {card.object} leads the first deal. "
                            "If nobody does, the player on the dealer's left leads.",
                            card=card,
                        ),
                    ),
                },
            )
        case "must_open":
            return _switch(
                say_as("rule", "That card must be played first"),
                say("The holder of the starting card may lead anything."),
                say("The holder of the starting card must play it in their first play."),
            )
        case "later_lead":
            return OptionWords(
                say_as("rule", "Who starts later deals"),
                {
                    "president": (
                        shown.president,
                        say("{holder:capital} leads the next deal.", holder=who.president),
                    ),
                    "last": (shown.last, say("{holder:capital} leads the next deal.", holder=who.last)),
                    "as_first": (
                        say_as("later_lead", "As in the first deal"),
                        say("The rule for the first lead decides every deal, after the exchange."),
                    ),
                },
            )
        case "reseat":
            return _switch(
                say_as("rule", "Change seats after each deal"),
                say("Players keep their seats for the whole match."),
                say("After each deal, players sit clockwise in the order they finished."),
            )
    return None


def _with_others(name: str, rules: Rules) -> str | None:
    """What jokers and 8s add to an option that is on."""
    jokers = rules.joker_count or rules.highest_card
    if name == "twos_clear" and jokers:
        return say("So does a joker played alone, and one joker also beats a set of any size.")
    if name == "revolution" and rules.wild_jokers:
        return say("Jokers count towards the four, and larger sets count too.")
    if name == "no_top_finish" and jokers and rules.eights_clear:
        return say("So does one who goes out on a joker, or on an 8 that clears the pile.")
    if name == "no_top_finish" and jokers:
        return say("So does one who goes out on a joker.")
    if name == "no_top_finish" and rules.eights_clear:
        return say("So does one who goes out on an 8 that clears the pile.")
    return None


def option_meaning(name: str, rules: Rules, titles: Titles = USUAL_TITLES) -> str:
    """What an option means in this very game, where the other options bear on it."""
    value = getattr(rules, name)
    _, meaning = option_words(name, rules, titles).choices[value]
    return together(meaning, _with_others(name, rules) if value else None)


def scoring_words(rules: Rules, titles: Titles, players: int | None) -> str:
    """Who scores what at a table of this size."""
    if players == 2 and rules.points == "top_two":
        return say("{president:capital} scores 2 points.", president=holders(titles).president)
    return option_meaning("points", rules, titles)


class PresetWords(NamedTuple):
    title: str
    summary: str  # one sentence


def preset_words(key: str) -> PresetWords:
    """`key` is one of PRESETS."""
    words = {
        "Standard": (say_as("preset", "Standard"), say("The plain game: beat the last play or pass.")),
        "Party": (
            say_as("preset", "Party"),
            say("Matching skips a player, and a 2 or four of a kind clears the pile."),
        ),
        "Tycoon": (
            say_as("preset", "Tycoon"),
            say("Jokers, revolutions, 8s that clear, and a Tycoon who can lose it all."),
        ),
        "Daifugo": (say_as("preset", "Daifugo"), say("The Japanese game: Tycoon with runs and suit locks.")),
        "French": (
            say_as("preset", "French"),
            say("Match the rank or beat it, and clear the pile with a 2."),
        ),
        "German": (say_as("preset", "German"), say("A quick game with 32 cards, from the 7 up to the ace.")),
        "Spanish": (say_as("preset", "Spanish"), say("A game with 40 cards, where all but the last score.")),
        "Lockout": (say_as("preset", "Lockout"), say("Once you pass, you sit out until the pile clears.")),
        "Revolution": (say_as("preset", "Revolution"), say("Four of a kind turns the ranks upside down.")),
        "Jokers": (say_as("preset", "Jokers"), say("Two wild jokers, and a bigger exchange.")),
        "Contest": (say_as("preset", "Contest"), say("The computer tournament game, best with five.")),
    }
    return PresetWords(*words[key])


def nearest_preset(rules: Rules) -> tuple[str, int]:
    """The key of the preset that these rules are most like, and how many options differ from it."""
    changes = {
        key: sum(getattr(rules, option.name) != getattr(preset, option.name) for option in OPTIONS)
        for key, preset in PRESETS.items()
    }
    return min(changes.items(), key=lambda item: item[1])


def rules_name(rules: Rules) -> str:
    key = next((key for key, preset in PRESETS.items() if preset == rules), None)
    return say("House rules") if key is None else preset_words(key).title


def rules_summary(rules: Rules) -> str:
    """Any rules in one sentence."""
    key, changes = nearest_preset(rules)
    if not changes:
        return preset_words(key).summary
    return say_count(
        "Like {game}, with {count} rule changed.",
        "Like {game}, with {count} rules changed.",
        changes,
        game=preset_words(key).title,
    )


def titles_for(rules: Rules, typed: Titles = USUAL_TITLES) -> Titles:
    """The titles that a new game has: Tycoon and Daifugo bring their own, even with a few rules changed."""
    key, _ = nearest_preset(rules)
    return typed._replace(style=TYCOON if key in ("Tycoon", "Daifugo") else "")
