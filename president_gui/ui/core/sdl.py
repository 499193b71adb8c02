"""The parts of SDL that pygame does not offer, reached in the copy that pygame has already loaded."""

import ctypes
import sys
from functools import cache
from types import ModuleType

import pygame
from pygame import Rect

_MAXIMISED, _MINIMISED = 0x80, 0x40


def _loaded(name_on_windows: str, user: ModuleType) -> ctypes.CDLL:
    if sys.platform == "win32":
        # By its handle, since a bundle may hold a second copy, which a search by name could load.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL(name_on_windows, handle=find(name_on_windows))
    return ctypes.CDLL(user.__file__)  # a library also answers for those that it links to


@cache
def core() -> ctypes.CDLL:
    sdl = _loaded("SDL2.dll", pygame.base)
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_RWFromConstMem.restype = ctypes.c_void_p
    return sdl


@cache
def mixer() -> ctypes.CDLL:
    library = _loaded("SDL2_mixer.dll", pygame.mixer)
    library.Mix_LoadWAV_RW.restype = ctypes.c_void_p
    return library


def work_areas() -> list[Rect]:
    """Each display without its task bars, the main one first."""
    areas, bounds = [], (ctypes.c_int * 4)()
    for index in range(pygame.display.get_num_displays()):
        if core().SDL_GetDisplayUsableBounds(index, bounds) == 0:
            areas.append(Rect(*bounds))
    return areas or [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MINIMISED)


def _flags(window: pygame.Window) -> int:
    return int(core().SDL_GetWindowFlags(ctypes.c_void_p(core().SDL_GetWindowFromID(window.id))))
