"""Faults in the text of the last frame. The pseudo-language has no plain Latin letters."""

import re
from collections import Counter
from itertools import combinations

import pygame

from president_gui.licences import licences
from president_gui.session.lineup import BOT_NAMES
from president_gui.storage.paths import export_dir
from president_gui.text import language, say
from president_gui.ui.core.languages import name_of
from president_gui.ui.graphics.fonts import HYPHEN
from president_gui.ui.menus.about import AboutScreen
from tools import catalogue

TYPED = ("Family", "Friday night")
# Names, and keys that are known by what is printed on them.
_AS_THEY_ARE = re.compile(rf"\b({'|'.join((*BOT_NAMES, *TYPED))}|[A-Z]|F\d+)\b")


def inside(box, room):
    room = room.inset(-1.001)
    return room.x <= box.x < box.right <= room.right and room.y <= box.y < box.bottom <= room.bottom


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
        if not word.startswith("http://")
        and not any(
            path in word or ("/" in word and word in path) or text == word == path[-len(word) :]
            for path in paths
        )
    ]
    return _AS_THEY_ARE.sub("", " ".join(words))


def untranslated(d):
    c, quoted = d.app.canvas, _quoted(d)
    languages = {name_of(code) for code in language.codes()}  # each under its own name
    texts = {*(label.whole for label in c.labels), *(control.name for control in c.controls)}
    return [
        f"untranslated: {text}"
        for text in texts - languages
        if re.search("[A-Za-z]", _own_words(d, text)) and not quoted(text)
    ]


def _stock_names():
    """Forms and dialogs keep the ones they opened with. Settings cannot be reached from those."""
    names = []
    for words in (language.current(), catalogue.pseudo_language()):
        with language.speaking(words):
            names += [say("You"), say("Player {number}", number="").strip()]
    return re.compile("|".join(names))


def left_behind(d):
    """In English, after the pseudo-language."""
    people, quoted = _stock_names(), _quoted(d)
    languages = {name_of(code) for code in language.codes()}
    return [
        f"not reworded: {label.whole}"
        for label in d.app.canvas.labels
        if re.search("[ášťŕóíĺ]", people.sub("", _own_words(d, label.whole)))
        and not (quoted(label.whole) or label.whole in languages)
    ]


def cut_short(d):
    """Only a name, or a list of them, may be."""
    quoted = _quoted(d)
    people = _stock_names()
    return [
        f"cut short: {label.text} ({label.whole})"
        for label in d.app.canvas.labels
        if label.text != label.whole
        and any(map(str.isalpha, people.sub("", _own_words(d, label.whole))))
        and not quoted(label.whole)
    ]


def broken_words(d):
    """The layout must make room for a word, and not rely on the last resort of breaking it."""
    return [f"broken word: {label.text}" for label in d.app.canvas.labels if HYPHEN in label.whole]


def unusable(d):
    c = d.app.canvas
    if not c.labels:
        yield "no text"
    for control in c.controls:
        if not (control.clip or inside(control.box, c.box)):
            yield f"off the window: {control.id}"
        if control.id.startswith("card:") or (control.command and control.enabled and not control.clip):
            d.point_on(control.id)  # raises if the pointer cannot reach it
        if not (control.name and re.fullmatch(r"[a-z][a-z0-9_-]*(:.+)?", control.id)):
            yield f"badly named: {control.id}"
        if control.value is None and control.role not in ("button", "area", "dialog"):
            yield f"no value: {control.id}"
    keys = [key for command in d.app.top.offers() | d.app.controls.offers() for key in command.keys]
    for unique in (keys, [control.id for control in c.controls]):
        yield from (f"used twice: {each}" for each, count in Counter(unique).items() if count > 1)


def _luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalized[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(a, b):
    low, high = sorted((_luminance(a), _luminance(b)))
    return (high + 0.05) / (low + 0.05)


def faint(d):
    """For a frame in invisible ink, where the pixel under a label is its background."""
    c = d.app.canvas
    for label in c.labels:
        behind = d.app.window.surface.get_at((label.box.cx * c.scale, label.box.cy * c.scale))
        if contrast(label.colour, behind) < 4.5:
            yield f"faint: {label.text}"


def misplaced(c):
    boxes = [(label.text, label.box.inset(1)) for label in c.labels]
    return [f"off the window: {label.text}" for label in c.labels if not inside(label.box, c.box)] + [
        f"overlapping: {a} and {b}"
        for (a, one), (b, other) in combinations(boxes, 2)
        if abs(one.y - other.y) <= max(one.h, other.h) and one.meet(other)
    ]
