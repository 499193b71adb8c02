"""Extracts all that can be translated. `template` prints it with its places in the source, `update` brings
catalogues up to date or starts new ones, and `check` says what they lack."""

import argparse
import ast
import io
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from string import Formatter, ascii_letters
from typing import Any

from babel import localedata
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import write_po

import president_gui
from president_gui.text.language import SOURCE, Catalogue, codes
from president_gui.text.messages import CASES
from tools import translations

PACKAGE = Path(president_gui.__file__).parent
KEYWORDS: Mapping[str, Any] = {
    "say": (1,),
    "say_as": ((1, "c"), 2),
    "say_count": (1, 2),
    "later": (1,),
    "later_count": (1, 2),
}
# Python ships no translations of argparse. These are the words of its own that our commands show.
ARGPARSE_WORDS = (
    "usage: ",
    "positional arguments",
    "options",
    "show this help message and exit",
    "show program's version number and exit",
    "expected one argument",
    "argument %(argument_name)s: %(message)s",
    "unrecognized arguments: %s",
    "the following arguments are required: %s",
    "not allowed with argument %s",
    "invalid choice: %(value)r (choose from %(choices)s)",
    "%(prog)s: error: %(message)s\n",
)
GROWTH = 0.4
# The game's fonts have all of these. Where they have no accented form, a similar letter stands in.
_ACCENTED = str.maketrans(ascii_letters, "áвçďéƒğĥíĵķĺṃñóþøŕšťúѵŵχýžÁБÇĎÉҒĞĤÍĴĶĹṂÑÓÞØŔŠŤÚѴŴЖÝŽ")


def source_files() -> list[Path]:
    return sorted(PACKAGE.rglob("*.py"))


def called_name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _calls(file: Any, keywords: Any, comment_tags: Any, options: Any) -> Iterator[Any]:
    """An extraction method for Babel, whose own cannot see into an f-string before Python 3.12."""
    for line, name, texts in _calls_in(file.read()):
        yield line, name, texts, []


@cache
def _calls_in(source: bytes) -> list[tuple[int, str, tuple[object, ...]]]:
    """Parsing is most of the work, so it is done once, and only where there may be something to find."""
    if not any(keyword.encode() in source for keyword in KEYWORDS):
        return []
    return [
        (
            node.lineno,
            called_name(node),
            tuple(arg.value if isinstance(arg, ast.Constant) else None for arg in node.args),
        )
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and called_name(node) in KEYWORDS
    ]


def _phrases(path: Path) -> list[str]:
    """A module that builds phrases lists them in `all_phrases`."""
    if "\ndef all_phrases(" not in path.read_text("utf-8"):
        return []
    module = import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
    return list(module.all_phrases())


def extract() -> Catalog:
    """Every template, and every phrase once for each case."""
    catalogue = Catalog(project="President", version=president_gui.__version__, fuzzy=False)
    for words in ARGPARSE_WORDS:
        catalogue.add(words, locations=[("argparse.py", 1)])
    for path in source_files():
        name = path.relative_to(PACKAGE.parent).as_posix()
        for line, template, _, context in extract_from_file(_calls, path, KEYWORDS):
            catalogue.add(template, locations=[(name, line)], context=context)
        for phrase in _phrases(path):
            for case in CASES:
                catalogue.add(phrase, locations=[(name, 1)], context=case)
    return catalogue


def pseudo(template: str) -> str:
    """Its own words accented and made longer, by doubling letters at even steps. Fields are left alone."""
    parts = list(Formatter().parse(template))
    words = "".join(part[0] for part in parts)
    letters, extra = sum(map(str.isalpha, words)), round(GROWTH * len(words))
    result, seen = "", 0
    for literal, field, spec, conversion in parts:
        for char in literal:
            if char.isalpha():
                seen += 1
                added = seen * extra // letters - (seen - 1) * extra // letters
                result += char.translate(_ACCENTED) * (1 + added)
            else:
                result += char * (2 if char in "{}" else 1)
        if field is not None:
            result += (
                "{" + field + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
            )
    return result


@cache
def pseudo_language() -> Catalogue:
    """For `text.language.use`. Whatever is still plain English under it could not be translated."""
    entries, compiled = Catalog(SOURCE), io.BytesIO()
    for entry in extract():
        if entry.id:
            forms = [pseudo(form) for form in translations.forms_of(entry.id)]
            entries.add(entry.id, forms if entry.pluralizable else forms[0], context=entry.context)
    write_mo(compiled, entries)
    return Catalogue(SOURCE, compiled.getvalue())


def _report(templates: Catalog, code: str) -> bool:
    """True if the catalogue is complete and sound."""
    catalogue = translations.read(code)
    missing, faults = translations.missing(templates, catalogue), translations.faults(templates, catalogue)
    stale = [
        f"{english!r} is no longer in the game." for _, english in translations.stale(templates, catalogue)
    ]
    for line in (*stale, *faults, f"{len(missing)} left to translate."):
        print(f"{code}: {line}")
    return not (missing or stale or faults)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description=__doc__)
    parser.add_argument("command", nargs="?", default="template", choices=("template", "update", "check"))
    parser.add_argument("codes", nargs="*", metavar="CODE", help="all languages, unless some are named")
    args = parser.parse_args(argv)
    for code in args.codes:
        if code == SOURCE or not (re.fullmatch("[a-z]+(_[A-Z]+)?", code) and localedata.exists(code)):
            parser.error(f"{code!r} is not the code of a language to translate into, such as it or pt_BR")
        if args.command == "check" and code not in codes():
            parser.error(f"there is no catalogue for {code!r} yet; `update {code}` starts one")
    templates, chosen = extract(), args.codes or codes()[1:]
    if args.command == "template":
        write_po(sys.stdout.buffer, templates, sort_by_file=True)
        return 0
    for code in chosen if args.command == "update" else ():
        translations.update(templates, code)
    sound = [_report(templates, code) for code in chosen]
    return int(args.command == "check" and not all(sound))


if __name__ == "__main__":
    sys.exit(main())
