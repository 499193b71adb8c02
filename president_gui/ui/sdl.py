"""The parts of SDL that pygame does not offer, reached in the copy that pygame has already loaded."""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect

_MAXIMISED, _MINIMISED = 0x80, 0x40


@cache
def core() -> ctypes.CDLL:
    # Elsewhere than on Windows, a library also answers for those that it links to.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = sdl.SDL_RWFromConstMem.restype = ctypes.c_void_p
    return sdl


@cache
def mixer() -> ctypes.CDLL:
    library = ctypes.CDLL("SDL2_mixer.dll" if sys.platform == "win32" else pygame.mixer.__file__)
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
