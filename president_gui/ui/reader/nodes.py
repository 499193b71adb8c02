"""Converts a page to AccessKit's nodes, and AccessKit's action requests to ours."""

import re
import sys
from typing import Any

import accesskit
from accesskit import Action, Role

from president_gui import __version__
from president_gui.text import language
from president_gui.text.keys import spoken_key
from president_gui.ui.core.controls import Control
from president_gui.ui.reader.bridge import Page, Request
from president_gui.ui.reader.tree import Node

_WINDOW, _ANNOUNCER = 0, 1
_ROLES = {
    "page": Role.GROUP,
    "dialog": Role.DIALOG,
    "group": Role.GROUP,
    # Orca reads out all the labels of a group at once, in no useful order, whenever the focus enters it.
    # After a paragraph it says "read only", but to a list item it adds nothing.
    "text": Role.LIST_ITEM if sys.platform == "linux" else Role.LABEL,
    "button": Role.BUTTON,
    "switch": Role.CHECK_BOX,
    "card": Role.CHECK_BOX,
    "slider": Role.SLIDER,
    "choices": Role.RADIO_GROUP,
    "choice": Role.RADIO_BUTTON,
    "text field": Role.TEXT_INPUT,
    "row": Role.LIST_ITEM,
}


class Translator:
    def __init__(self) -> None:
        self._number = -1
        self._ids: dict[str, int] = {}  # by key, on this page
        self._next_id = _ANNOUNCER + 1
        self._shown: object = None

    def _id(self, key: str) -> int:
        if key not in self._ids:
            self._ids[key], self._next_id = self._next_id, self._next_id + 1
        return self._ids[key]

    def update(self, page: Page) -> Any:
        """The whole tree, or None if nothing has changed."""
        shown = page.number, page[2:], [_looks(node) for node in page.screen.walk()]
        if shown == self._shown:
            return None
        if page.number != self._number:
            self._number, self._ids = page.number, {}  # so a late request cannot reach the next screen
        self._shown = shown
        window, announcer = accesskit.Node(Role.WINDOW), accesskit.Node(Role.LABEL)
        window.set_label("President")
        window.set_language(language.current().code)
        window.set_children([self._id(page.screen.key), *([_ANNOUNCER] if page.announcement else [])])
        update = accesskit.TreeUpdate(self._id(page.focus))
        update.tree = accesskit.Tree(_WINDOW)
        update.tree.toolkit_name, update.tree.toolkit_version = "President", __version__
        update.nodes.append((_WINDOW, window))
        if page.announcement:
            announcer.set_value(page.announcement)
            announcer.set_live(accesskit.Live.POLITE)
            update.nodes.append((_ANNOUNCER, announcer))
        for node in page.screen.walk():
            made = self._node(node, page)
            if node.control and node.role == "text field":
                update.nodes.append(self._text_run(made, node.control))
            update.nodes.append((self._id(node.key), made))
        return update

    def _node(self, node: Node, page: Page) -> Any:
        made, box = accesskit.Node(_ROLES[node.role]), node.box
        made.set_value(node.name) if _ROLES[node.role] == Role.LABEL else made.set_label(node.name)
        if description := page.announcement if node.key == page.carrier else node.description:
            made.set_description(description)
        made.set_bounds(accesskit.Rect(*(page.scale * at for at in (box.x, box.y, box.right, box.bottom))))
        made.set_children([self._id(child.key) for child in node.children])
        made.add_action(Action.FOCUS)
        if node.reveal:
            made.add_action(Action.SCROLL_INTO_VIEW)
        if node.role == "dialog":
            made.set_modal()
        if node.control and node.role != "group":
            _describe_control(made, node.control)
        return made

    def _text_run(self, field: Any, control: Control) -> tuple[int, Any]:
        """A text field's characters, which a reader needs in order to follow the caret."""
        id, run, text = (
            self._id(f"letters of {control.id}"),
            accesskit.Node(Role.TEXT_RUN),
            str(control.value),
        )
        run.set_value(text)
        run.set_character_lengths([len(letter.encode()) for letter in text])
        run.set_word_lengths([len(word) for word in re.findall(r"\s*\S+\s*|\s+", text)] or [0])
        field.set_children([id])
        ends = (accesskit.TextPosition(id, min(at, len(text))) for at in control.selection)
        field.set_text_selection(accesskit.TextSelection(*ends))
        return id, run

    def request(self, asked: Any) -> Request | None:
        key = next((key for key, id in self._ids.items() if id == asked.target), None)
        if key is None:
            return None
        if asked.action == Action.SET_VALUE and asked.data:
            return Request("set", key, asked.data[1])
        for action, request in (
            (Action.CLICK, Request("click", key)),
            (Action.FOCUS, Request("focus", key)),
            (Action.SCROLL_INTO_VIEW, Request("reveal", key)),
            (Action.INCREMENT, Request("step", key, 1)),
            (Action.DECREMENT, Request("step", key, -1)),
        ):
            if asked.action == action:
                return request
        return None


def _looks(node: Node) -> object:
    state = node.control and (node.control.value, node.control.selection, node.control.limits)
    return node.key, node.name, node.notes, node.box, len(node.children), state


def _describe_control(made: Any, control: Control) -> None:
    made.set_author_id(control.id)
    if not control.enabled:
        made.set_disabled()
    elif control.role not in ("slider", "choices"):
        made.add_action(Action.CLICK)
    if control.command and control.command.keys:
        made.set_keyboard_shortcut(spoken_key(control.command.keys[0]))
    if control.set_value:
        made.add_action(Action.SET_VALUE)
    if control.role == "slider":
        made.set_numeric_value(float(control.value or 0))
        made.set_min_numeric_value(0)
        made.set_max_numeric_value(control.limits[0])
        made.set_numeric_value_step(control.limits[1])
        made.add_action(Action.INCREMENT)
        made.add_action(Action.DECREMENT)
    elif control.role == "text field":
        made.set_value(str(control.value))
    elif control.role == "row":
        made.set_selected(bool(control.value))
    elif isinstance(control.value, bool):
        made.set_toggled(accesskit.Toggled.TRUE if control.value else accesskit.Toggled.FALSE)
