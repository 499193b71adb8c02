"""The parts of SDL that pygame does not offer, reached in the copy that pygame has already loaded.

Where that copy is out of reach, `core` and `mixer` raise OSError and the rest gives a plain answer.
"""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import ModuleType

import pygame
from pygame import Rect

_MAXIMISED, _MINIMISED = 0x80, 0x40
_VIDEO = 0x20


def _loaded(name_on_windows: str, user: ModuleType) -> ctypes.CDLL:
    if sys.platform == "win32":
        # By its handle, since a bundle may hold a second copy, which a search by name could load.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        if not (handle := find(name_on_windows)):
            raise OSError(f"pygame has not loaded {name_on_windows}.")
        return ctypes.CDLL(name_on_windows, handle=handle)
    return ctypes.CDLL(user.__file__)  # a library also answers for those that it links to


def _with_pointers(library: ctypes.CDLL, *functions: str) -> ctypes.CDLL:
    for name in functions:
        if not hasattr(library, name):  # as when pygame is built on SDL 3, whose calls differ
            raise OSError(f"pygame's SDL has no {name}.")
        getattr(library, name).restype = ctypes.c_void_p
    return library


@cache
def core() -> ctypes.CDLL:
    return _with_pointers(_loaded("SDL2.dll", pygame.base), "SDL_GetWindowFromID", "SDL_RWFromConstMem")


@cache
def mixer() -> ctypes.CDLL:
    return _with_pointers(_loaded("SDL2_mixer.dll", pygame.mixer), "Mix_LoadWAV_RW")


def start_video() -> None:
    """Unlike pygame's call, it lets other threads run. If it fails, so will pygame's, with the reason."""
    with suppress(OSError):
        core().SDL_InitSubSystem(_VIDEO)


def work_areas() -> list[Rect]:
    """Each display without its task bars, the main one first."""
    areas, bounds = [], (ctypes.c_int * 4)()
    with suppress(OSError):
        for index in range(pygame.display.get_num_displays()):
            if core().SDL_GetDisplayUsableBounds(index, bounds) == 0:
                areas.append(Rect(*bounds))
    return areas or [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MINIMISED)


@cache
def _flag_calls(sdl: ctypes.CDLL) -> tuple[Callable[[int], int], Callable[[int], int]]:
    """Every frame makes them, so they keep the interpreter: a busy thread would be slow to give it back."""
    return (
        ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_uint32)(("SDL_GetWindowFromID", sdl)),
        ctypes.PYFUNCTYPE(ctypes.c_uint32, ctypes.c_void_p)(("SDL_GetWindowFlags", sdl)),
    )


def _flags(window: pygame.Window) -> int:
    try:
        find, read = _flag_calls(core())
        return int(read(find(window.id)))
    except OSError:
        return 0
