"""What pygame cannot tell about the window and the displays, asked of the SDL that pygame has loaded."""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect

_FULLSCREEN, _MINIMISED, _MAXIMISED = 0x01, 0x40, 0x80  # SDL's window flags
_COCOA_FULLSCREEN = 1 << 14  # in an NSWindow's style mask
_VIDEO = 0x20


@cache
def library() -> ctypes.CDLL:
    if sys.platform == "win32":
        # By its handle, since a bundle may hold a second copy, which a search by name could load.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        sdl = ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    else:
        sdl = ctypes.CDLL(pygame.base.__file__)  # which also finds the functions of the libraries it links to
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetWindowFlags.argtypes = [ctypes.c_void_p]
    return sdl


def start_video() -> None:
    """Unlike pygame's call, it lets other threads run. If it fails, so will pygame's, with the reason."""
    library().SDL_InitSubSystem(_VIDEO)


def work_areas() -> list[Rect]:
    """Each display without its task bars, the main one first."""
    areas, bounds = [], (ctypes.c_int * 4)()
    for index in range(pygame.display.get_num_displays()):
        if library().SDL_GetDisplayUsableBounds(index, bounds) == 0:
            areas.append(Rect(*bounds))
    return areas or [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MINIMISED)


def is_fullscreen(window: pygame.Window) -> bool:
    """SDL sets no flag for the full screen of a Mac's green button, so there the system is asked too."""
    if _flags(window) & _FULLSCREEN:
        return True
    return pygame.display.get_driver() == "cocoa" and bool(_cocoa_style(window) & _COCOA_FULLSCREEN)


def _flags(window: pygame.Window) -> int:
    return int(library().SDL_GetWindowFlags(library().SDL_GetWindowFromID(window.id)))


@cache
def _objective_c() -> ctypes.CDLL:
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    runtime.sel_registerName.restype = ctypes.c_void_p
    runtime.objc_msgSend.argtypes = [ctypes.c_void_p, ctypes.c_void_p]
    runtime.objc_msgSend.restype = ctypes.c_ulong
    return runtime


def _cocoa_style(window: pygame.Window) -> int:
    runtime = _objective_c()
    return int(runtime.objc_msgSend(window.handle, runtime.sel_registerName(b"styleMask")))
