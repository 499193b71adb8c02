"""Measures how much play matters in the daily deals, against deals that nobody chose."""

import argparse
import statistics
from dataclasses import replace
from datetime import date, timedelta

from president_gui.record.match import Match
from president_gui.session import daily
from president_gui.session.daily import play_out


def place(match: Match) -> int:
    return play_out(match).results[0].index(daily.PLAYER)


def measure(name: str, days: list[date], chosen: bool) -> None:
    places = {}
    for level in ("expert", "easy"):
        matches = [daily.for_a_bot(day, "Bot", level) for day in days]
        places[level] = [
            place(match if chosen else replace(match, seed=day.toordinal()))
            for match, day in zip(matches, days, strict=True)
        ]
    gaps = [easy - expert for expert, easy in zip(places["expert"], places["easy"], strict=True)]
    error = statistics.stdev(gaps) / len(gaps) ** 0.5
    print(
        f"{name}: the expert gains {statistics.mean(gaps):.2f} ± {error:.2f} places on the easy bot, "
        f"and does better in {sum(gap > 0 for gap in gaps) / len(gaps):.0%} of deals; "
        f"its places, from first: {[places['expert'].count(each) for each in range(daily.PLAYERS)]}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365, help="from 1 January 2027")
    days = [date(2027, 1, 1) + timedelta(step) for step in range(parser.parse_args().days)]
    measure("daily deals", days, chosen=True)
    measure("any deals", days, chosen=False)


if __name__ == "__main__":
    main()
