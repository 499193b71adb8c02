"""Why the action taken was worse than the best one, where a simple fact shows it."""

from collections.abc import Sequence

from president_gui.coach.explain.facts import Facts, Reason, blanks, fill

# The plain blanks describe the action taken; {best} and {better} are the best one's {move} and {cards}.
FAULTS = {
    "could_go_out": "You could have gone out with {better} and taken {place} place.",
    "demoted": "Going out on {tops} sent you to the bottom. {Best} would have avoided that for now.",
    "stranded": "This left you only {tops}, and going out on those sends you to the bottom.",
    "let_out": "{rival} had only {held} left and could not beat {better}, but had a chance against {cards}.",
    "missed_win": "After {best} you could have made sure of {place} place, however the hidden cards lay.",
    "gift_split": "This broke up your {set}. {Best} would have kept your sets whole.",
    "gift_high": "You gave away more than you needed to. {Best} would have left you a stronger card.",
    "passed_lead": "Nobody could have beaten {better} here, so passing gave up a sure lead.",
    "lost_lead": "Nobody could have beaten {better} here. {Move} left the next lead open to the others.",
    "split_lead": "This broke up your {set}, which you could have shed all at once.",
    "split": "This broke up your {set}. {Best} would have kept your sets whole.",
    "spent_together": "You spent {cards} all at once. {Best} would have left you more for another pile.",
    "spent_high": "Passing would have saved {cards} to fight for a later pile.",
    "overpaid": "{Better} would have been enough here, saving {cards} for later.",
    "led_high": "The lead was a chance to shed {better}, and to keep {cards} for later.",
    "passed_shed": "Passing missed a chance to get rid of {better} without breaking up a set.",
    "too_easy": "{rival} had only {held} left, and would have found {better} harder to beat than {cards}.",
    "too_low": "{Best} would have fought harder for the lead: fewer unseen cards were stronger.",
}


def fault(played: Facts, best: Facts, certain: bool) -> Reason | None:
    """The most telling difference between the two. `certain`: only the best is proved to keep a win."""
    if best.goes_out:
        return Reason("could_go_out")
    if played.strands and not best.strands:
        return Reason("stranded" if played.rest else "demoted")
    for rival in best.shut_out:
        if rival in played.could_go_out:
            return Reason("let_out", rival)
    if certain:
        return Reason("missed_win")
    if played.revolts or best.revolts:
        return None  # what is high and low is about to change
    if played.gives:
        kind = "gift_split" if played.split and not best.split else None
        lower = played.strength > best.strength and min(played.action.ranks) >= min(best.action.ranks)
        kind = kind or ("gift_high" if lower else None)
        return Reason(kind) if kind else None
    if best.keeps_lead and not played.keeps_lead and played.rest:
        return Reason("passed_lead" if played.passes else "lost_lead")
    if kind := _waste(played, best):
        return Reason(kind)
    if not played.plays or played.size != best.size or best.unseen_above >= played.unseen_above:
        return None
    for rival in played.could_go_out:
        if best.ways_out(rival) < played.ways_out(rival):
            return Reason("too_easy", rival)
    return Reason("too_low")


def _waste(played: Facts, best: Facts) -> str | None:
    if played.passes:
        return None if best.split or best.is_high else "passed_shed"
    if played.split and not best.split and not played.is_high:
        return "split_lead" if best.strength == played.strength else "split"
    if best.passes:
        return "spent_high" if played.is_high else None
    if best.strength == played.strength:
        return "spent_together" if best.size < played.size and not played.split and played.is_high else None
    if best.strength < played.strength:
        return "led_high" if played.leads else "overpaid"
    return None


def blame(played: Facts, best: Facts, reason: Reason, names: Sequence[str]) -> str:
    words = blanks(played, reason.rival, names) | {"best": best.name, "better": best.cards}
    return fill(FAULTS[reason.kind], words)
