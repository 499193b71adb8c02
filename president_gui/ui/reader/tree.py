"""Makes a frame's transcript into the tree that a screen reader walks."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from president_gui.text import say
from president_gui.text.spoken import phrases
from president_gui.ui import theme
from president_gui.ui.core.controls import Control
from president_gui.ui.core.transcript import Panel, Part, Text
from president_gui.ui.geometry import Box

_SURROUNDS = ("area", "scroll bar", "dialog")
_SHOWS_ITS_VALUE = ("switch", "text field")  # the text drawn on these would only repeat their value
_SLACK = 3  # units by which neighbours may overlap


@dataclass
class Node:
    role: str  # a control's, or "page", "dialog", "group" or "text"
    name: str
    box: Box
    key: str = ""  # the same from frame to frame
    notes: list[str] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)
    control: Control | None = None
    reveal: Callable[[Box], object] | None = None
    news: bool = False
    size: float = 0

    @property
    def description(self) -> str:
        return phrases(*dict.fromkeys(note for note in self.notes if note != self.name))

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def build(whole: Part, as_drawn: bool) -> Node:
    """The screen, named by its dialog's heading or else by its largest words."""
    dialog = next((each for each in whole.items if isinstance(each, Control) and each.role == "dialog"), None)
    nodes = _nodes(whole, None)
    texts = [node for node in nodes if node.role == "text"]
    name = dialog.name if dialog else max(texts, key=lambda text: text.size).name if texts else ""
    nodes = [node for node in nodes if not (node.role == "text" and node.name == name)]
    screen = Node("dialog" if dialog else "page", name, dialog.box if dialog else whole.box, "screen")
    screen.children = _flattened(nodes if as_drawn else _in_order(nodes), name)
    seen = Counter[str]()
    for node in screen.walk():
        key = node.key or f"{node.role} {node.name}"
        node.key = f"{key} {seen[key]}" if seen[key] else key
        seen[key] += 1
    return screen


def _nodes(part: Part, reveal: Callable[[Box], object] | None) -> list[Node]:
    """Nodes in drawing order. Text on a control describes that control, and a panel groups what is on it."""
    nodes, controls, panels = list[Node](), list[Node](), list[Node]()
    reveal = part.reveal or reveal
    explained = {item.name for item in part.items if isinstance(item, Control)}
    explanations = {}
    for item in part.items:
        if isinstance(item, Panel):
            panels.append(Node("group", "", item.box))
        elif isinstance(item, Part):
            inner = _nodes(item, reveal)
            children = inner if item.as_drawn else _in_order(inner, rows=item.area is not None)
            key = item.area.id if item.area else ""
            if children:
                nodes.append(Node("group", item.name, item.box, key, [], children, item.area, reveal))
        elif isinstance(item, Text) and item.about in explained:
            explanations[item.about] = item.words
        elif isinstance(item, Text):
            if under := next((each for each in reversed(controls) if _lies_on(item.box, each.box)), None):
                under.notes += [] if under.role in _SHOWS_ITS_VALUE else _labels(item.words)
            elif words := phrases(item.about, *_labels(item.words)):
                nodes.append(Node("text", words, item.box, reveal=reveal, news=item.news, size=item.size))
        elif item.role not in _SURROUNDS:
            last = nodes[-1] if nodes else None
            option = last and last.role == "choices" and item.id.startswith(f"{last.key}:")
            controls.append(_control(item))
            (last.children if last and option else nodes).append(controls[-1])
    for node in controls:
        explanation = explanations.pop(node.name, "")
        if explanation and node.role != "slider":  # a slider's explanation is only its value again
            node.notes.append(explanation)
    return nodes if part.as_drawn else _on_panels(nodes, panels)


def _labels(words: str) -> list[str]:
    """Splits a line at each "·", and drops parts that are only punctuation."""
    labels = (" ".join(label.split()) for label in words.split(" · "))
    return [label for label in labels if any(map(str.isalnum, label))]


def _control(control: Control) -> Node:
    notes = [] if control.enabled else [say("Unavailable")]
    if control.role == "button" and isinstance(control.value, str):
        notes += _labels(control.value)
    notes += _labels(control.note)
    return Node(control.role, control.name, control.box, control.id, notes, [], control, control.reveal)


def _lies_on(box: Box, under: Box) -> bool:
    return under.holds((box.cx, box.cy)) and box.w <= under.w + 4 * _SLACK and box.h <= under.h + _SLACK


def _on_panels(nodes: list[Node], panels: list[Node]) -> list[Node]:
    loose = []
    for node in nodes:
        panel = next((each for each in reversed(panels) if each.box.holds((node.box.cx, node.box.cy))), None)
        if panel and not panel.children:
            loose.append(panel)
        (panel.children if panel else loose).append(node)
    for panel in panels:
        top = min(panel.children, key=lambda node: node.box.y, default=None)
        row = [node for node in panel.children if top and node.box.y < top.box.bottom]
        heading = min(row, key=lambda node: node.box.x, default=None)
        if heading and heading.size >= theme.NAME.size and len(panel.children) > 1:
            panel.name = heading.name
            panel.children.remove(heading)
        panel.children = _in_order(panel.children)
    return loose


def _strips(nodes: list[Node], axis: int) -> list[list[Node]]:
    """Splits nodes at each gap that runs right across them: into columns on axis 0, or rows on axis 1."""
    strips, reached = list[list[Node]](), -float("inf")
    for node in sorted(nodes, key=lambda node: node.box[axis]):
        if node.box[axis] >= reached - _SLACK:
            strips.append([])
        strips[-1].append(node)
        reached = max(reached, node.box[axis] + node.box[axis + 2])
    return strips


def _sorted(nodes: list[Node]) -> list[Node]:
    for axis in (1, 0):
        if len(strips := _strips(nodes, axis)) > 1:
            return [node for strip in strips for node in _sorted(strip)]
    return sorted(nodes, key=lambda node: node.box.x)


def _in_order(nodes: list[Node], rows: bool = False) -> list[Node]:
    """Top to bottom, then left to right. With `rows`, each row is a group named by its first text."""
    ordered: list[Node] = []
    for strip in _strips(nodes, 1):
        named = {node.name for node in strip if node.control}
        line = _joined(node for node in _sorted(strip) if node.control or node.name not in named)
        if rows and len(line) > 1 and line[0].role == "text" and not line[0].news:
            line[0].role, line[0].children = "group", line[1:]
            del line[1:]
        ordered += line
    return ordered


def _joined(nodes: Iterable[Node]) -> list[Node]:
    """Words that stand side by side are read as one line."""
    line: list[Node] = []
    for plain, run in groupby(nodes, key=lambda node: node.role == "text" and not node.news):
        first, *rest = run
        if plain:
            first.name = phrases(first.name, *(node.name for node in rest))
        line += [first] if plain else [first, *rest]
    return line


def _flattened(nodes: list[Node], within: str) -> list[Node]:
    """Unwraps groups that add no name, and drops text that repeats the text before it."""
    kept: list[Node] = []
    for node in nodes:
        node.children = _flattened(node.children, node.name or within)
        takes_focus = node.control is not None and node.control.focusable
        idle = node.role == "group" and node.name in ("", within) and not takes_focus
        if not (node.role == "text" and kept and kept[-1].role == "text" and kept[-1].name == node.name):
            kept += node.children if idle else [node]
    return kept
