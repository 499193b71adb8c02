"""Measures the campaign: `rivals` their habits and strength, and `road` how hard its tables and feats are."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from statistics import mean, stdev

from president_gui.bots import make_bot
from president_gui.bots.bot import Bot
from president_gui.bots.rivals import RivalBot, in_character
from president_gui.engine.actions import Action
from president_gui.engine.cards import JOKER, without
from president_gui.engine.plays import split_jokers
from president_gui.engine.scoring import points_for
from president_gui.engine.shuffle import seeded_deal
from president_gui.engine.view import View
from president_gui.record.campaign import FEAT, PASSED, PLAYER, RIVALS, ROAD, VENUES, WON, Stars, stars_of
from president_gui.record.match import Match, Seat
from tools.cores import on_all_cores

_PLAYERS = 4


def _interval(values: Sequence[float]) -> str:
    return f"{mean(values):+.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def _rival_deal(name: str, seed: int) -> tuple[int, list[tuple[bool, bool]]]:
    """Under the rules of its first table, on the same cards: the points that the rival gains on its plain
    level, and wherever its habit has a say, whether each of the two would follow it."""
    rules, level = next(venue.rules for venue in ROAD if name in venue.rivals), RIVALS[name].level
    rival, plain, seat = RivalBot(name, seed), make_bot(level, seed), seed % _PLAYERS
    others = make_bot("expert" if level == "master" else level, seed + 1)  # masters would take all day
    points, habits = [], []
    for bot in (rival, plain):
        deal = seeded_deal(seed, 0, _PLAYERS, rules)
        while deal.turn is not None and deal.table.places[seat] is None:
            view = deal.view(deal.turn)
            action = (bot if deal.turn == seat else others).choose(view)
            if bot is rival and deal.turn == seat and (liked := in_character(name, view)):
                habits.append((action in liked, plain.choose(view) in liked))
            deal = deal.apply(action)
        points.append(points_for(deal.table.places[seat] or 0, _PLAYERS, rules))
    return points[0] - points[1], habits


def rivals(names: Sequence[str], deals: int, seed: int) -> None:
    for name in names:
        results = on_all_cores(partial(_rival_deal, name), range(seed, seed + deals))
        habits = [habit for _, each in results for habit in each]
        own, plain = (mean(column) for column in zip(*habits, strict=True))
        gain = _interval([gain for gain, _ in results])
        print(
            f"{name} ({RIVALS[name].level}): follows its habit {own:.0%} against {plain:.0%}, in "
            f"{len(habits) / deals:.1f} moves a deal; {gain} points a deal"
        )


def _keeps_a_joker_for_last(view: View, action: Action) -> bool:
    rest = without(view.hand, action.cards)
    return bool(split_jokers(view.hand)[1]) and (not rest or rest[-1].rank == JOKER)


# The moves that someone who wants a table's feat would choose among. The other feats come from playing well.
_TOWARDS_THE_FEAT: dict[str, Callable[[View, Action], bool]] = {
    "cafe": lambda view, action: view.effects(action).clears is not None,
    "riverboat": _keeps_a_joker_for_last,
    "hall": lambda view, action: view.effects(action).reverses,
    "observatory": lambda view, action: bool(action.play and len(action.play.run) >= 4),
    "senate": lambda view, action: view.effects(action).locks,
}


class FeatSeeker:
    """The medium bot, going for the feat whenever it can."""

    def __init__(self, table: str, seed: int) -> None:
        self._helps, self._bot = _TOWARDS_THE_FEAT.get(table), make_bot("medium", seed)

    def choose(self, view: View) -> Action:
        usual = self._bot.choose(view)
        helping = [action for action in view.legal_actions() if self._helps and self._helps(view, action)]
        return usual if usual in helping or not helping else helping[0]


def _try(table: str, player: str, seed: int) -> Stars:
    venue = VENUES[table]
    bots: list[Bot] = [RivalBot(name, seed) for name in venue.rivals]
    bots.insert(PLAYER, FeatSeeker(table, seed) if player == "seeker" else make_bot(player, seed))
    match = Match((Seat("You"), *venue.bots), venue.rules, venue.goal, seed, campaign=table)
    while match.winner is None:
        match = match.with_next_deal()
        while (turn := (deal := match.deals[-1].state).turn) is not None:
            match = match.after(bots[turn].choose(deal.view(turn)))
    return stars_of(match)


def road(tables: Sequence[str], player: str, tries: int, seed: int) -> None:
    for table in tables:
        results = on_all_cores(partial(_try, table, player), range(seed, seed + tries))
        passed, won, feat = (mean(star in stars for stars in results) for star in (PASSED, WON, FEAT))
        print(f"{table}, {player}, {tries} tries: top two {passed:.0%}, won {won:.0%}, feat {feat:.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("rivals", "road"))
    parser.add_argument("only", nargs="*", help="some rivals' names, or some tables' ids")
    parser.add_argument("--count", type=int, default=200, help="deals for a rival, or tries at a table")
    parser.add_argument("--player", default="medium", help="a level, or `seeker` to go for the feats")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.what == "rivals":
        rivals(args.only or list(RIVALS), args.count, args.seed)
    else:
        road(args.only or list(VENUES), args.player, args.count, args.seed)


if __name__ == "__main__":
    main()
