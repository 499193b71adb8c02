import random

import pytest

from president_gui.bots.arena import full_mix
from president_gui.bots.solver.moves import game_of
from president_gui.engine.cards import without
from president_gui.engine.choices import every_play
from president_gui.engine.pile import effects, pile_after
from president_gui.engine.shuffle import seeded_deal


@pytest.mark.parametrize("number", range(20))
def test_a_hand_has_just_the_moves_that_the_engine_gives_it(number):
    rules, luck = full_mix(number), random.Random(number)
    game, deal = game_of(rules), seeded_deal(number, 0, 2 + number % 4, rules)
    shapes = game.shapes
    while deal.turn is not None:
        view, state = deal.view(deal.turn), deal.table.pile_state
        pile, held = game.pile(state), shapes.holding(view.hand)
        assert {
            (move.effects, move.pile, move.shape.taken_from(held, spend))
            for move in pile.moves(pile.plays & shapes.made_from(held))
            for spend in move.shape.spends(held)
        } == {
            (
                effects(rules, state, action.play),
                game.pile(pile_after(rules, state, action.play)),
                shapes.holding(without(view.hand, action.cards)),
            )
            for action in every_play(rules, state, view.hand)
        }
        deal = deal.apply(luck.choice(deal.legal_actions()))
