"""The settings that have a key at the table."""

from functools import partial

from president_gui.storage.settings import SPEEDS
from president_gui.text import later, say
from president_gui.ui import commands
from president_gui.ui.commands import Offers
from president_gui.ui.core.services import Services
from president_gui.ui.geometry import clamp

_SPEED_SET = {
    "slow": later("The speed is now slow."),
    "normal": later("The speed is now normal."),
    "fast": later("The speed is now fast."),
    "instant": later("The speed is now instant."),
}


def preference_offers(services: Services) -> Offers:
    def change_speed(way: int) -> None:
        services.set_speed(SPEEDS[int(clamp(SPEEDS.index(services.speed) + way, 0, len(SPEEDS) - 1))])
        services.toast.show(str(_SPEED_SET[services.speed]))

    def mute() -> None:
        services.store.update(muted=not services.settings.muted)
        services.toast.show(say("The sound is off.") if services.settings.muted else say("The sound is on."))

    return {
        commands.FASTER: partial(change_speed, 1),
        commands.SLOWER: partial(change_speed, -1),
        commands.MUTE: mute,
        commands.TRACKER: lambda: services.store.update(tracker=not services.settings.tracker),
    }
