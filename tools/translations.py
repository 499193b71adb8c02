"""Checks a language's catalogue against the templates, and brings its file up to date."""

import io
import re
from collections.abc import Iterator
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from president_gui.text.language import source_path
from president_gui.text.messages import CASES

Key = tuple[str | None, str]  # a template's context, and its English singular

NEW_HEADER = "# Not checked by a native speaker."
# Headers that would change at every update or say nothing, and the flags that Babel guesses.
_CLUTTER = re.compile(
    r'(?m)^(#, python.*|"(Project-Id|Report-Msgid|POT-|PO-|Last-Tr|Language-Team|Generated-By).*)\n'
)
_FIELD = re.compile(rf"(\w+)(?:\.({'|'.join(CASES)}))?")
_PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?.?")


def forms_of(words: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    """Babel has a string where there is no plural."""
    return (words,) if isinstance(words, str) else tuple(words or ())


def key_of(entry: Message) -> Key:
    return entry.context, forms_of(entry.id)[0]


def read(code: str) -> Catalog:
    return read_po(io.StringIO(source_path(code).read_text("utf-8-sig")), abort_invalid=True)


def finished(catalogue: Catalog) -> dict[Key, tuple[str, ...]]:
    """The translations that are neither blank nor fuzzy, with their plural forms in order."""
    done = (entry for entry in catalogue if entry.id and all(forms_of(entry.string)) and not entry.fuzzy)
    return {key_of(entry): forms_of(entry.string) for entry in done}


def _is_optional(entry: Message) -> bool:
    return entry.context in CASES[1:]


def missing(templates: Catalog, catalogue: Catalog) -> list[Key]:
    wanted = (key_of(entry) for entry in templates if entry.id and not _is_optional(entry))
    done = finished(catalogue)
    return [key for key in wanted if key not in done]


def stale(templates: Catalog, catalogue: Catalog) -> list[Key]:
    known = {key_of(entry) for entry in templates}
    return [key for key in finished(catalogue) if key not in known]


def faults(templates: Catalog, catalogue: Catalog) -> list[str]:
    """Translations that would lose a field, or could not be filled in."""
    done, found = finished(catalogue), []
    for entry in templates:
        if forms := done.get(key_of(entry)):
            if len(forms) != (catalogue.num_plurals if entry.pluralizable else 1):
                found.append(f"{forms[0]!r} has the wrong number of plural forms.")
            found += [f"{form!r} {fault}." for form in forms for fault in _faults(entry, form, forms[-1])]
    return found


def _fields(template: str) -> list[tuple[str, str]]:
    """Each as it is written, with its format."""
    return [
        (field + f"!{conversion}" * bool(conversion), spec or "")
        for _, field, spec, conversion in Formatter().parse(template)
        if field is not None
    ]


def _name(field: str) -> str:
    return field.partition(".")[0]


def _faults(entry: Message, form: str, last_form: str) -> Iterator[str]:
    if re.search(r"%[(s]", str(entry.id)):  # one of argparse's
        if sorted(_PERCENT_FIELD.findall(form)) != sorted(_PERCENT_FIELD.findall(str(entry.id))):
            yield "does not keep the fields that begin with %"
        return
    english = [pair for each in forms_of(entry.id) for pair in _fields(each)]
    free = {"count"} if entry.pluralizable else set()
    names = {_name(field) for field, _ in english}
    # English shows which fields are phrases by naming a case for them.
    phrases = {_name(field) for field, spec in english if "." in field or spec == "capital"}
    phrases = names if entry.context in CASES else phrases
    try:
        used = _fields(form)
    except ValueError:
        yield "has a brace without its partner"
        return
    for field, spec in used:
        name = _name(field)
        if (field, spec) in english:
            continue
        if not _FIELD.fullmatch(field) or name not in names | free:
            yield f"has the unknown field {{{field}}}"
        elif field != name and name not in phrases:
            yield f"gives a case to {{{name}}}, which has none"
        elif spec and not (spec == "capital" and name in phrases):
            yield f"has a format that {{{name}}} does not take"
    # A singular may do without a field that the English singular does without.
    needed = names if form == last_form else {_name(field) for field, _ in _fields(forms_of(entry.id)[0])}
    for name in sorted(needed - free - {_name(field) for field, _ in used}):
        yield f"lacks {{{name}}}"


def update(templates: Catalog, code: str) -> None:
    """Starts the file if need be. New templates are added blank, and those that are gone are dropped."""
    path = source_path(code)
    old = read(code) if path.exists() else Catalog(code, header_comment=NEW_HEADER)
    new = Catalog(code, fuzzy=False, header_comment=old.header_comment)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    kept = {key_of(entry): entry for entry in old if entry.id and any(forms_of(entry.string))}
    for entry in templates:
        before = kept.get(key_of(entry))
        if before and before.pluralizable == entry.pluralizable:
            flags = before.flags & {"fuzzy"}
            new.add(entry.id, before.string, (), flags, (), before.user_comments, context=entry.context)
        elif entry.id and not _is_optional(entry):
            new.add(entry.id, ("",) * new.num_plurals if entry.pluralizable else "", context=entry.context)
    written = io.BytesIO()
    write_po(written, new, width=0, no_location=True)
    path.write_bytes((_CLUTTER.sub("", written.getvalue().decode()).rstrip("\n") + "\n").encode())
