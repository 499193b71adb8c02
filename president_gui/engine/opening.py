"""How a deal opens: the seating, the first lead and the exchange."""

from president_gui.engine.cards import Cards, merged, without
from president_gui.engine.events import Event, Gave, Opens
from president_gui.engine.rules import Rules
from president_gui.engine.scoring import Order, tributes
from president_gui.engine.table import Table

Hands = tuple[Cards, ...]


def seating(players: int, rules: Rules, previous: Order | None) -> Order:
    return previous if previous and rules.reseat else tuple(range(players))


def opening_table(hands: Hands, dealer: int, rules: Rules, previous: Order | None) -> Table:
    """The table as dealt, before any exchange."""
    table = Table(
        rules=rules,
        dealer=dealer,
        previous=previous,
        order=seating(len(hands), rules, previous),
        opener=None,
        counts=tuple(map(len, hands)),
        places=(None,) * len(hands),
    )
    if previous and rules.later_lead != "as_first":
        return table._replace(opener=previous[0] if rules.later_lead == "president" else previous[-1])
    if previous and rules.leading_card:
        return table  # to name its holder now would tell everyone where the card was before the exchange
    return table.after(_first_lead(table, hands))


def _first_lead(table: Table, hands: Hands) -> Opens:
    rules, left = table.rules, table.clockwise_from(table.dealer)[0]
    card = rules.leading_card
    holder = next((seat for seat, hand in enumerate(hands) if card in hand), None)
    # The dealer's left leads whether they hold the card or it is spare. To say which would give that away.
    secret = holder == left and rules.spare_cards_for(table.players) == "hidden" and not rules.must_open
    return Opens(left, None) if holder is None or secret else Opens(holder, card)


def next_turn(table: Table, hands: Hands) -> tuple[Table, list[Event]]:
    """The turn goes to whoever has still to give cards back, and then to the first leader."""
    if table.debts:
        return table._replace(turn=table.debts[0].seat), []
    if table.opener is not None:
        return table._replace(turn=table.opener), []
    opens = _first_lead(table, hands)
    return table.after(opens)._replace(turn=opens.seat), [opens]


def automatic_transfers(hands: Hands, rules: Rules, previous: Order | None) -> list[Gave]:
    """The part of the exchange that nobody chooses."""
    transfers, ladder = [], rules.ladder
    for giver, receiver, count in tributes(rules, previous):
        highest = tuple(sorted(ladder.sorted(hands[giver])[-count:]))
        transfers.append(Gave(giver, receiver, len(highest), highest, returned=False))
    if rules.give_back == "lowest":
        for tribute in list(transfers):
            lowest = tuple(sorted(ladder.sorted(hands[tribute.receiver] + tribute.cards)[: tribute.count]))
            transfers.append(Gave(tribute.receiver, tribute.seat, tribute.count, lowest, returned=True))
    return transfers


def after_transfer(table: Table, hands: Hands, gave: Gave) -> tuple[Table, Hands]:
    changed = list(hands)
    changed[gave.seat] = without(hands[gave.seat], gave.cards)
    changed[gave.receiver] = merged(hands[gave.receiver], gave.cards)
    return table.after(gave), tuple(changed)
