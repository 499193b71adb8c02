"""The table's keys that are not about playing cards."""

import pygame
from pygame import Event

from president_gui.engine.view import View
from president_gui.session.live import Session
from president_gui.storage.settings import SPEEDS
from president_gui.ui.app import App
from president_gui.ui.geometry import clamp
from president_gui.ui.menus.rules import RulesScreen
from president_gui.ui.table.dialogs.log import LastPileDialog

_RANK_KEYS = {ord(key): key.upper() for key in "3456789tjqka2"} | {pygame.K_0: "T", pygame.K_KP0: "T"}
_RANK_KEYS |= {getattr(pygame, f"K_KP{digit}"): digit for digit in "23456789"}
# By position, for keyboards such as the French one, whose digits need Shift.
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit.replace("0", "T") for digit in "234567890"}
_SPEED_KEYS = {
    pygame.K_PLUS: 1,
    pygame.K_EQUALS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}
_SPEED_SET = {
    "slow": "The speed is now slow.",
    "normal": "The speed is now normal.",
    "fast": "The speed is now fast.",
    "instant": "The speed is now instant.",
}


def rank_of(event: Event) -> str | None:
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):
        return None
    return _RANK_KEYS.get(event.key) or _DIGIT_ROW.get(getattr(event, "scancode", 0))


def show_last_pile(app: App, session: Session, shown: View) -> None:
    if shown.table.last_pile:
        app.push(LastPileDialog(app, shown.table.last_pile, session.match.names))
    else:
        app.toast.show("No pile has been cleared in this deal yet.")


def show_rules(app: App, shown: View) -> None:
    app.push(RulesScreen(app, shown.rules, shown.table.reversed))


def general_key(app: App, event: Event, session: Session, shown: View) -> bool:
    if event.key in _SPEED_KEYS:
        app.set_speed(
            SPEEDS[int(clamp(SPEEDS.index(app.speed) + _SPEED_KEYS[event.key], 0, len(SPEEDS) - 1))]
        )
        app.toast.show(_SPEED_SET[app.speed])
    elif event.key == pygame.K_m:
        app.store.update(muted=not app.settings.muted)
        app.toast.show("The sound is off." if app.settings.muted else "The sound is on.")
    elif event.key == pygame.K_c:
        app.store.update(tracker=not app.settings.tracker)
    elif event.key == pygame.K_v:
        show_last_pile(app, session, shown)
    elif event.key == pygame.K_r:
        show_rules(app, shown)
    else:
        return False
    return True
