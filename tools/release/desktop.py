"""A private X server to open real windows on, with no window manager."""

import argparse
import os
import subprocess
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from Xlib import X, display, error
from Xlib.protocol.event import ClientMessage
from Xlib.xobject.drawable import Window

from tools.release.steps import program, require, run

SIZE = (1280, 720)


class Desktop:
    def __init__(self, name: str, album: Path | None) -> None:
        self.name, self._album = name, album
        self._server = display.Display(name)
        self._root = self._server.screen().root

    def close(self) -> None:
        self._server.close()

    def picture(self, top: int = 0, rows: int = SIZE[1]) -> bytes:
        """The screen's pixels, each as blue, green, red and a spare byte."""
        return bytes(self._root.get_image(0, top, SIZE[0], rows, X.ZPixmap, 0xFFFFFF).data)

    def shows_felt(self) -> bool:
        """An empty screen is black and an unpainted window black or white, but a first frame has green."""
        row = self.picture(SIZE[1] // 2, 1)
        return sum(row[1::4]) > sum(row[2::4])

    def screenshot(self) -> pygame.Surface:
        picture = pygame.image.frombytes(self.picture(), SIZE, "BGRA")
        picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        return picture

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.screenshot(), path)

    def keep(self, name: str) -> None:
        """Puts the screen in the album, if one was asked for."""
        if self._album:
            self.save(self._album / f"{name}.png")

    def window(self) -> Window | None:
        for window in self._root.query_tree().children:
            try:
                if window.get_attributes().map_state == X.IsViewable and window.get_geometry().width > 100:
                    found: Window = window
                    return found
            except error.XError:
                continue  # it closed while we looked
        return None

    def press(self, *keys: str) -> None:
        if window := self.window():
            window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
            self._server.sync()
        run(["xdotool", "key", *keys], env={**os.environ, "DISPLAY": self.name})

    def click_close(self) -> None:
        """Sends what a window manager would for the close button."""
        if window := self.window():
            atom = self._server.intern_atom
            request = (32, [atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0])
            window.send_event(ClientMessage(window=window, client_type=atom("WM_PROTOCOLS"), data=request))
            self._server.sync()


def add_album_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="keep the screens that were checked")


@contextmanager
def virtual_desktop(album: Path | None = None) -> Iterator[Desktop]:
    options = f"-displayfd 1 -screen 0 {SIZE[0]}x{SIZE[1]}x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(
        [program("Xvfb"), *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as x:
        try:
            # Xvfb finds a free display, and names it once it is ready.
            number = x.stdout.readline().decode().strip() if x.stdout else ""
            require(number, "Xvfb did not start.")
            with closing(Desktop(f":{number}", album)) as desktop:
                yield desktop
        finally:
            x.terminate()
