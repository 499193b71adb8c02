"""Further opponents for the arena, such as `tools.yardsticks:counter`."""

from pathlib import Path

from president_gui.bots.bot import Bot
from president_gui.bots.medium import MediumBot, Style
from president_gui.bots.neural.network import load_network
from president_gui.bots.neural.players import NetworkBot

PLAIN_WEIGHTS = Path(__file__).parents[1] / "build" / "plain.npz"
_TUNED = Style(
    height=1.45, curve=3.1, control=1.0, extra_card=0.5, lead=0.4, patience=-0.65, block=1.35, run_out=6
)


def counter(seed: int) -> Bot:
    """The medium level, with its style tuned for strength."""
    return MediumBot(seed, _TUNED)


def plain(seed: int) -> Bot:
    """A separate network, trained on self-play alone and shown no history. To make it:

    python -m tools.training build/plain.npz --games classic --rounds 120 --seed 2
        --without league --without clues --without open_critic
    """
    return NetworkBot(seed, load_network(PLAIN_WEIGHTS), remembers=False)
