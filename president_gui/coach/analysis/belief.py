"""How much of a gap between two actions to believe."""

from president_gui.coach.analysis.playouts import Values

# What the network's scores say about a gap in value, before any deal is played out.
_GAP_PER_SCORE, _MOST_EXPECTED = 0.004, 0.1
_DOUBT, _DOUBT_PER_GAP = 0.035, 0.8
# However many play-outs there are, they are not the real opponents. This much of their spread is in doubt.
_UNREAL = 0.07
# Of a gap that depends on how the others play, about this much is found again among strangers.
_CARRIES_OVER, _DEPENDENT_SPREAD = 0.6, 0.15


def standard_error(gaps: Values) -> float:
    return float(gaps.std() / len(gaps) ** 0.5)


def believed(gaps: Values, score_gap: float) -> float:
    """The mean of these gaps, drawn towards what the network expects by as much as they are in doubt.

    Picking the best of several noisy figures, or marking the worst, favours the lucky ones. An estimate that
    is shrunk in this way is right on average even so. A gap that is the same on every guess stands as it is.
    """
    expected = max(-_MOST_EXPECTED, min(_MOST_EXPECTED, _GAP_PER_SCORE * score_gap))
    doubt = (_DOUBT + _DOUBT_PER_GAP * abs(expected)) ** 2
    noise = standard_error(gaps) ** 2 + (_UNREAL * float(gaps.std())) ** 2
    here = expected + (float(gaps.mean()) - expected) * doubt / (doubt + noise)
    return here * (1 - (1 - _CARRIES_OVER) * min(1, float(gaps.std()) / _DEPENDENT_SPREAD))
