"""The engine's refusals in words."""

from typing import assert_never

from president_gui.engine.refusals import (
    DealtTwice,
    Misfit,
    MustGive,
    NoAnswer,
    NoSuchDealer,
    NoSuchSeat,
    NotACard,
    NotHeld,
    Plain,
    Refusal,
    UnknownRule,
    UsedTwice,
    WrongPlayerCount,
    WrongRuleValue,
)
from president_gui.text.cards import card_name, rank_plural, set_name, size_name
from president_gui.text.messages import later, message
from president_gui.text.sentences import say

_PLAIN = {
    Plain.DEAL_OVER: later("The deal is over."),
    Plain.NOT_YOUR_TURN: later("It is not your turn yet."),
    Plain.NO_EXCHANGE: later("Cards are only given during the exchange."),
    Plain.MUST_LEAD: later("You have the lead, so you can't pass."),
    Plain.MIXED_RANKS: later("The cards of a play must all be of one rank."),
    Plain.EMPTY_ACTION: later("An action is some cards, 'pass', or 'give' and some cards."),
    Plain.BAD_PREVIOUS_ORDER: later("The previous finishing order must name every seat once."),
    Plain.EMPTY_HAND: later("Every seat must be dealt at least one card."),
}


@message
def explain(refusal: Refusal) -> str:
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
        case NoAnswer():
            return _no_answer(refusal)
        case NotACard(word):
            return say(
                "{word} is not a card. Write a rank and a suit, such as 'TC' or 'AS'.", word=repr(word)
            )
        case UnknownRule(name, known):
            return say(
                "There is no rule called {name}. The rules are: {rules}.",
                name=repr(name),
                rules=", ".join(known),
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
    mine, theirs = set_name(refusal.play), set_name(refusal.top)
    match refusal.misfit:
        case Misfit.TOO_FEW:
            return say(
                "{mine:capital} can't beat {theirs.object}.", mine=mine, theirs=size_name(len(refusal.top))
            )
        case Misfit.TOO_MANY:
            return say(
                "{mine:capital} can't go on {theirs.object}. Play the same number of cards.",
                mine=mine,
                theirs=size_name(len(refusal.top)),
            )
        case Misfit.SAME_RANK:
            return say(
                "{mine:capital} can't beat {theirs.object}. You need a higher rank.", mine=mine, theirs=theirs
            )
        case Misfit.TOO_LOW_REVERSED:
            return say(
                "During a revolution, {mine.subject} rank below {theirs.dative}.",
                mine=rank_plural(refusal.play[0].rank),
                theirs=rank_plural(refusal.top[0].rank),
            )
        case Misfit.TOO_LOW:
            return say("{mine:capital} can't beat {theirs.object}.", mine=mine, theirs=theirs)
    assert_never(refusal.misfit)
