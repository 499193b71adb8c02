"""Faults in the text of the last frame. The pseudo-language has no plain Latin letters."""

import re
from itertools import combinations

import pytest

from president_gui.licences import licences
from president_gui.session.lineup import BOT_NAMES
from president_gui.storage.paths import export_dir
from president_gui.text import say
from president_gui.ui.menus.about import AboutScreen

TYPED = ("Family", "Friday night")
# Names, and keys that are known by what is printed on them.
_AS_THEY_ARE = re.compile(rf"\b({'|'.join((*BOT_NAMES, *TYPED))}|[A-Z]|F\d+)\b")


def inside(box, room):
    return box.meet(room.inset(-1)) == pytest.approx(box)


def _quoted(d):
    """Tells whether a line is from a licence, which stays as it was written."""
    if not isinstance(d.app.top, AboutScreen):
        return lambda text: False
    words = " ".join(" ".join((*licences(), *licences().values())).split())
    return lambda text: " ".join(text.split()) in words


def _own_words(d, text):
    """What is left without names, keys and paths. A path may have been broken over two lines."""
    paths = [f"{path}." for path in (d.services.data_dir, export_dir())]
    words = [
        word
        for word in text.split()
        if not any(
            path in word or ("/" in word and word in path) or text == word == path[-len(word) :]
            for path in paths
        )
    ]
    return _AS_THEY_ARE.sub("", " ".join(words))


def untranslated(d):
    c, quoted = d.app.canvas, _quoted(d)
    texts = {*(label.whole for label in c.labels), *(control.name for control in c.controls)}
    return [
        f"untranslated: {text}"
        for text in texts
        if re.search("[A-Za-z]", _own_words(d, text)) and not quoted(text)
    ]


def cut_short(d):
    """Only a name, or a list of them, may be."""
    quoted = _quoted(d)
    people = re.compile("|".join((say("You"), say("Player {number}", number="").strip())))
    return [
        f"cut short: {label.text} ({label.whole})"
        for label in d.app.canvas.labels
        if label.text != label.whole
        and any(map(str.isalpha, people.sub("", _own_words(d, label.whole))))
        and not quoted(label.whole)
    ]


def misplaced(c):
    return [f"off the window: {label.text}" for label in c.labels if not inside(label.box, c.box)] + [
        f"overlapping: {a.text} and {b.text}"
        for a, b in combinations(c.labels, 2)
        if a.box.inset(1).meet(b.box.inset(1))
    ]
