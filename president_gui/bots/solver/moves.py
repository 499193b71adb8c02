"""The engine's answers about piles and turns, remembered in a form that a search can afford.

There is one `Pile` for each of the engine's pile states, and one `Turn` for each of its turn states. A
search that keys its memory on both therefore misses nothing that a rule can depend on.
"""

from functools import cache, cached_property, lru_cache, reduce
from operator import or_

from president_gui.bots.solver.shapes import Shape, Shapes
from president_gui.engine import flow, legality
from president_gui.engine.pile import Effects, PileState, answer_sizes, answers, counted, effects, pile_after
from president_gui.engine.rules import Rules
from president_gui.engine.table import Table

_MAX_TURNS, _MAX_REMEMBERED = 3000, 5000


class Move:
    """A shape, played on one pile."""

    def __init__(self, game: "Game", state: PileState, shape: Shape) -> None:
        play = shape.play
        self.shape, self.size, self.jokers = shape, play.size, play.jokers
        self.effects = effects(game.rules, state, play)
        self.demotes = self.effects.demotes is not None
        self.pile = game.pile(pile_after(game.rules, state, play))  # a lead, if the move clears
        # Of its strongest card.
        self.strength = (
            counted(game.rules, play).strength(game.rules.ladder, state.reversed) + len(play.ranks) - 1
        )
        # Searches try the strongest first, but put off using a joker as another card.
        self.priority = -play.jokers if play.kind != "jokers" else 0, self.strength, play.size

    @cached_property
    def answers(self) -> int:
        """The shapes that may be played on it."""
        return 0 if self.effects.clears else self.pile.plays


class Pile:
    def __init__(self, game: "Game", state: PileState) -> None:
        self._game, self._state = game, state
        self._move: dict[Shape, Move] = {}

    @cached_property
    def empty(self) -> "Pile":
        return self._game.pile(self._state.cleared)

    @cached_property
    def plays(self) -> int:
        """The shapes that go on it."""
        rules, shapes, top = self._game.rules, self._game.shapes, self._state.top
        if top is None:
            return shapes.fitting[-1]
        sized = shapes.among(reduce(or_, [shapes.of_size[size] for size in answer_sizes(rules, top.size)]))
        return sum([shape.bit for shape in sized if answers(rules, self._state, shape.play)])

    def move(self, shape: Shape) -> Move:
        return self._move.get(shape) or self._move.setdefault(shape, Move(self._game, self._state, shape))

    def moves(self, plays: int) -> list[Move]:
        """In the order to try them."""
        known = self._game.listed
        moves = known.get((self, plays))
        if moves is None:
            moves = [self.move(shape) for shape in self._game.shapes.among(plays)]
            moves.sort(key=lambda move: move.priority, reverse=True)
            known[self, plays] = moves
        return moves


class Game:
    """The shapes and piles of one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.shapes = rules, Shapes(rules)
        self.listed: dict[tuple[Pile, int], list[Move]] = {}
        self._piles: dict[PileState, Pile] = {}

    def pile(self, state: PileState) -> Pile:
        return self._piles.get(state) or self._piles.setdefault(state, Pile(self, state))

    def trim_memory(self) -> None:
        """For use between searches. Turns go all together, so that no result depends on earlier ones."""
        self.shapes.trim_memory(_MAX_REMEMBERED)
        if len(self.listed) > _MAX_REMEMBERED:
            self.listed.clear()
        if _turn.cache_info().currsize > _MAX_TURNS:
            _turn.cache_clear()


game_of = lru_cache(maxsize=4)(Game)


class Turn:
    """Who is to act and who is asked next, which depends on a play only through its effects."""

    def __init__(self, state: Table) -> None:
        self.seat = state.turn
        self.leads = not state.pile
        self.may_pass = legality.may_pass(state)
        self.owner = state.pile[-1].seat if state.pile else 0
        self.to_ask = state.to_ask
        self._state = state
        self._next: dict[tuple[Effects, bool], Turn] = {}

    @cached_property
    def after_pass(self) -> "Turn":
        return _turn(flow.turn_state_after(self._state, None))

    def after_play(self, move: Move, goes_out: bool) -> "Turn":
        key = move.effects, goes_out
        return self._next.get(key) or self._next.setdefault(
            key, _turn(flow.turn_state_after(self._state, *key))
        )


_turn = cache(Turn)


def turn_of(table: Table) -> Turn:
    return _turn(flow.turn_state(table))
