"""How much of a gap between two actions to believe."""

from president_gui.coach.analysis.playouts import Values

# The gap in value that the network's scores predict, and the standard deviation of that prediction.
_GAP_PER_SCORE, _MOST_EXPECTED = 0.004, 0.1
_DOUBT, _DOUBT_PER_GAP = 0.035, 0.8
# The play-outs' opponents are not the real ones, so this share of their spread never averages out.
_MODEL_ERROR = 0.07
# A gap that varies this much depends on the opponents, and only this share of it holds against others.
_CARRIES_OVER, _DEPENDENT_SPREAD = 0.6, 0.15


def standard_error(gaps: Values) -> float:
    return float(gaps.std() / len(gaps) ** 0.5)


def estimated_gap(gaps: Values, score_gap: float) -> float:
    """The best estimate of how much better one action is than another, given each play-out's difference.

    The best of several noisy means tends to be a lucky one. So the mean is averaged with the network's
    prediction, and the noisier it is, the less it counts. A gap that is the same in every play-out is kept.
    """
    expected = max(-_MOST_EXPECTED, min(_MOST_EXPECTED, _GAP_PER_SCORE * score_gap))
    doubt = (_DOUBT + _DOUBT_PER_GAP * abs(expected)) ** 2
    noise = standard_error(gaps) ** 2 + (_MODEL_ERROR * float(gaps.std())) ** 2
    blended = expected + (float(gaps.mean()) - expected) * doubt / (doubt + noise)
    return blended * (1 - (1 - _CARRIES_OVER) * min(1, float(gaps.std()) / _DEPENDENT_SPREAD))
