import numpy as np
import pytest

from president_gui.bots.bot import WeightsError
from president_gui.bots.hand_reading import SHAPES, WEIGHTS_FILE, load_weights
from tools.training import reading


def test_the_fit_follows_the_true_slope():
    rng = np.random.default_rng(0)
    given = reading.examples(reading.self_play(rng)[0])
    weights = [rng.normal(size=shape) / shape[1] ** 0.5 for shape in SHAPES]
    for index, slope in enumerate(reading.gradient(weights, given)[0]):
        nudge = 1e-3 * slope / np.linalg.norm(slope)
        up, down = (
            reading.gradient([*weights[:index], weights[index] + step, *weights[index + 1 :]], given)[1]
            for step in (nudge, -nudge)
        )
        assert (up - down) / 2 == pytest.approx((slope * nudge).sum(), rel=0.05)


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda path: None, "missing"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(WEIGHTS_FILE.read_bytes()[:-200]), "damaged"),
        (lambda path: np.savez(path, np.zeros((2, 2))), "damaged"),
        (lambda path: np.savez(path, *(np.full(shape, np.nan) for shape in SHAPES)), "damaged"),
        (lambda path: np.savez(path, *(np.zeros(shape, dtype=object) for shape in SHAPES)), "damaged"),
    ],
)
def test_unusable_weights_are_named(spoil, problem, tmp_path):
    spoil(path := tmp_path / "reading.npz")
    with pytest.raises(WeightsError, match=f"{problem}: .*reading.npz"):
        load_weights(path)
