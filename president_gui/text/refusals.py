"""The engine's refusals in words."""

from typing import assert_never

from president_gui.engine.refusals import (
    DealtTwice,
    Misfit,
    MustGive,
    MustOpen,
    NoAnswer,
    NoSuchDealer,
    NoSuchSeat,
    NotACard,
    NotAStandIn,
    NotHeld,
    NotInDeck,
    OnTopCard,
    Plain,
    Refusal,
    UnknownRule,
    UsedTwice,
    WrongPlayerCount,
    WrongRuleValue,
)
from president_gui.text.cards import card_name, play_name, rank_plural, size_name, suits_name
from president_gui.text.messages import Message, later, say, say_count

_PLAIN = {
    Plain.DEAL_OVER: later("The deal is over."),
    Plain.NOT_YOUR_TURN: later("It is not your turn yet."),
    Plain.NO_EXCHANGE: later("Cards are only given during the exchange."),
    Plain.MUST_LEAD: later("You have the lead, so you can't pass."),
    Plain.MIXED_RANKS: later("The cards of a play must all be of one rank."),
    Plain.LAST_TO_LEAD: later("Everyone else has passed the lead, so you have to take it."),
    Plain.NO_SHAPE: later("Play cards of one rank, or a run of three or more in one suit."),
    Plain.SHORT_RUN: later("A run needs at least three cards."),
    Plain.BROKEN_RUN: later(
        "The ranks of a run must follow one another, and can't wrap from the highest to the lowest."
    ),
    Plain.MIXED_SUITS: later("The cards of a run must all be of one suit."),
    Plain.REPEATED_SUIT: later("A joker in a set must stand for a suit that the set lacks."),
    Plain.JOKERS_NOT_WILD: later("Jokers are not wild in this game, so they can only be played alone."),
    Plain.UNNAMED_JOKER: later("A joker in a run needs to name the card that it stands for."),
    Plain.STAND_IN_ALONE: later("A joker can only stand for a card when it is played with a natural card."),
    Plain.STAND_IN_WITHOUT_JOKER: later("Only a joker can stand for another card, and only for one."),
    Plain.STAND_IN_GIVEN: later("A joker that is given doesn't stand for another card."),
    Plain.EMPTY_ACTION: later("An action is some cards, 'pass', or 'give' and some cards."),
    Plain.BAD_PREVIOUS_ORDER: later("The previous finishing order must name every seat once."),
    Plain.EMPTY_HAND: later("Every seat must be dealt at least one card."),
}


def explain(refusal: Refusal) -> Message:
    return Message(_worded, refusal)


def _worded(refusal: Refusal) -> str:
    match refusal:
        case Plain():
            return str(_PLAIN[refusal])
        case MustGive(1):
            return say("You need to give back one card.")
        case MustGive():
            return say("You need to give back two cards.")
        case NotHeld(card):
            return say("You don't hold {card.object}.", card=card_name(card))
        case UsedTwice(card):
            return say("You can't use {card.object} twice.", card=card_name(card))
        case MustOpen(card):
            return say(
                "You lead because you hold {card.object}, so your first play must include it.",
                card=card_name(card),
            )
        case OnTopCard(card, spade_three=True):
            return say("{card:capital} is the top card. Only the 3 of spades beats it.", card=card_name(card))
        case OnTopCard(card):
            return say("{card:capital} is the top card. Nothing beats it.", card=card_name(card))
        case NoAnswer():
            return _no_answer(refusal)
        case NotACard(word):
            return say(
                "{word} is not a card. Write a rank and a suit, such as 'TC' or 'AS'.", word=repr(word)
            )
        case NotAStandIn(word):
            return say("{word} is not a joker and what it stands for, such as 'X1=7H'.", word=repr(word))
        case NotInDeck(card):
            return say("These rules have no card {code} in the deck.", code=card)
        case UnknownRule(name, known):
            return say(
                "There is no rule called {name}. The rules are: {rules}.",
                name=repr(name),
                rules=", ".join(known),
            )
        case WrongRuleValue(name, value, valid, takes_cards=True):
            return say(
                "The rule {name} cannot be {value}. Its values are: {values}, or a card such as QH.",
                name=name,
                value=repr(value),
                values=", ".join(valid),
            )
        case WrongRuleValue(name, value, valid):
            return say(
                "The rule {name} cannot be {value}. Its values are: {values}.",
                name=name,
                value=repr(value),
                values=", ".join(valid),
            )
        case WrongPlayerCount(players, fewest, most):
            return say(
                "President is for {fewest} to {most} players, not {players}.",
                fewest=fewest,
                most=most,
                players=players,
            )
        case NoSuchSeat(seat, players):
            return say("There is no seat {seat} at a table of {players}.", seat=seat, players=players)
        case NoSuchDealer(players):
            return say("The dealer must be a seat from 0 to {last}.", last=players - 1)
        case DealtTwice(card):
            return say("{card:capital} ({code}) is dealt twice.", card=card_name(card), code=card)
    assert_never(refusal)


def _no_answer(refusal: NoAnswer) -> str:
    mine, theirs, is_run = play_name(refusal.play), play_name(refusal.top), refusal.top.kind == "run"
    match refusal.misfit:
        case Misfit.TOO_FEW | Misfit.TOO_MANY | Misfit.NEEDS_RUN if is_run:
            return say_count(
                "Only a run of {count} card can go on this pile.",
                "Only a run of {count} cards can go on this pile.",
                refusal.top.size,
            )
        case Misfit.TOO_FEW:
            size = size_name(refusal.top.size)
            return say("{mine:capital} can't beat {theirs.object}.", mine=mine, theirs=size)
        case Misfit.TOO_MANY:
            return say(
                "{mine:capital} can't go on {theirs.object}. Play the same number of cards.",
                mine=mine,
                theirs=size_name(refusal.top.size),
            )
        case Misfit.NEEDS_SET | Misfit.NEEDS_RUN:
            return say("A run can't go on {theirs.object}.", theirs=size_name(refusal.top.size))
        case Misfit.SAME_RANK if is_run:
            return say("A run can't match the one on the pile. It has to beat it.")
        case Misfit.SAME_RANK:
            return say(
                "{mine:capital} can't beat {theirs.object}. You need a higher rank.", mine=mine, theirs=theirs
            )
        case Misfit.TOO_LOW_REVERSED if is_run:
            return say(
                "During a revolution, {mine.subject} can't beat {theirs.object}.", mine=mine, theirs=theirs
            )
        case Misfit.TOO_LOW_REVERSED:
            return say(
                "During a revolution, {mine.subject} rank below {theirs.dative}.",
                mine=rank_plural(refusal.play.rank),
                theirs=rank_plural(refusal.top.rank),
            )
        case Misfit.TOO_LOW_JACK_BACK:
            return say(
                "A jack has reversed the order, so {mine.subject} can't beat {theirs.object}.",
                mine=mine,
                theirs=theirs,
            )
        case Misfit.BIGGER_BUT_LOWER:
            return say(
                "A bigger set can't be of a weaker rank, so {mine.subject} can't go on {theirs.object}.",
                mine=mine,
                theirs=theirs,
            )
        case Misfit.TOO_LOW:
            return say("{mine:capital} can't beat {theirs.object}.", mine=mine, theirs=theirs)
        case Misfit.OVERLAPS:
            return say("Every card of your run must beat every card of {theirs.dative}.", theirs=theirs)
        case Misfit.ON_JOKERS:
            return say("Nothing beats {theirs.object}.", theirs=theirs)
        case Misfit.NEEDS_SPADE_THREE:
            return say("Only the 3 of spades beats a joker.")
        case Misfit.LOCKED:
            return say("This pile is locked to {suits.object}.", suits=suits_name(refusal.lock))
    assert_never(refusal.misfit)
