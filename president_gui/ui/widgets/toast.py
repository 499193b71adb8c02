"""A short confirmation that shows for a few seconds and needs no answer."""

from president_gui.ui import theme
from president_gui.ui.core.canvas import Canvas
from president_gui.ui.geometry import Box


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str) -> None:
        self.text, self._left = text, 1.8 + len(text) / 22

    def update(self, dt: float) -> bool:
        self._left -= dt
        if self.text and self._left <= 0:
            self.text = ""
            return True
        return False

    def draw(self, c: Canvas) -> None:
        if self.text:
            width = min(c.measure(self.text, theme.STRONG) + 2, 760)
            height = c.paragraph_height(self.text, width, theme.STRONG)
            box = Box(c.box.cx - width / 2, 84, width, height)
            c.panel(box.inset(-22, -12), theme.TEXT, None, 12)
            c.paragraph(self.text, box, theme.STRONG, theme.BACKDROP, "centre")
