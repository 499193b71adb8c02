"""The catalogues in assets/languages. They are read as translators write them, so none can be out of date."""

import gettext
import re
from collections.abc import Iterator, Mapping
from functools import cache

from president_gui.resources import ASSETS

FOLDER = ASSETS / "languages"
SOURCE = "en"  # the templates' own language, which needs no catalogue

Key = tuple[str | None, str]  # a template's context, and its English singular
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


class Catalogue(gettext.NullTranslations):
    """Whatever it lacks stays English."""

    def __init__(self, code: str, entries: Mapping[Key, tuple[str, ...]]) -> None:
        super().__init__()
        self.code, self.entries = code, entries
        rule = re.search(r"\bplural=([^;\n]+)", self.gettext(""))
        self._form = gettext.c2py(rule[1]) if rule else lambda count: int(count != 1)

    def gettext(self, message: str) -> str:
        forms = self.entries.get((None, message))
        return forms[0] if forms else message

    def pgettext(self, context: str, message: str) -> str:
        forms = self.entries.get((context, message))
        return forms[0] if forms else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self.entries.get((None, msgid1), ())
        form = self._form(n)
        return forms[form] if form < len(forms) else super().ngettext(msgid1, msgid2, n)


def codes() -> list[str]:
    """Of every language, English first."""
    return [SOURCE, *sorted(path.stem for path in FOLDER.glob("*.po"))]


@cache
def load(code: str) -> Catalogue:
    if code == SOURCE:
        return Catalogue(code, {})
    return Catalogue(code, parse((FOLDER / f"{code}.po").read_text("utf-8-sig")))


@cache
def load_only(code: str, context: str) -> Catalogue:
    """With just the entry of one context, since parsing all of every language would stall a frame."""
    if code == SOURCE:
        return Catalogue(code, {})
    text = (FOLDER / f"{code}.po").read_text("utf-8-sig")
    if (at := text.find(f'msgctxt "{context}"')) < 0:  # wrapped by an editor, or missing
        return load(code)
    before, after = text[:at].rpartition("\n\n")[2], text[at:].partition("\n\n")[0]
    return Catalogue(code, parse(before + after))


def parse(text: str) -> dict[Key, tuple[str, ...]]:
    """The finished entries of a .po file, with their plural forms in order."""
    entries = {}
    for fields in _entries(text):
        forms = tuple(words for keyword, words in fields.items() if keyword.startswith("msgstr"))
        english = fields.get("msgid", "")
        if forms and all(forms) and not ("fuzzy" in fields and english):
            entries[fields.get("msgctxt"), english] = forms
    return entries


def _entries(text: str) -> Iterator[dict[str, str]]:
    fields: dict[str, str] = {}
    keyword = ""
    for line in text.split("\n"):
        before, _, rest = line.partition('"')
        before = before.strip()
        if keyword.startswith("msgstr") and before.startswith(("#", "msgctxt", "msgid")):
            yield fields
            fields, keyword = {}, ""
        if before.startswith("#~"):  # an obsolete entry, and the flags were its own
            fields = {}
        elif before.startswith("#,") and "fuzzy" in before:
            fields["fuzzy"] = ""
        elif rest and not before.startswith("#"):
            keyword, words = before or keyword, rest.rpartition('"')[0]
            if "\\" in words:
                words = re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[1]), words)
            fields[keyword] = fields.get(keyword, "") + words
    yield fields
