"""From bytes to JSON values, within limits, and the valid beginning of a file that was cut short."""

import json
import re
from contextlib import suppress
from typing import Any

from president_gui.record.errors import RecordError
from president_gui.text import Message, later

MAX_BYTES = 10_000_000
MAX_NESTING = 32

_PADDING = "\x00\x1a \t\r\n"  # a power cut can leave zeros at the end, and DOS tools an end-of-file mark
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_CLOSER = bytes.maketrans(b"[{", b"]}")
_CUT_WORD = re.compile(r"[\w.+-]{0,30}")
_REPAIR_TRIES = 4


class BrokenJson(RecordError):
    """Text that stops being JSON part of the way through."""

    def __init__(self, message: Message, sound: str = "") -> None:
        super().__init__(message)
        self._sound = sound

    def beginning(self) -> Any:
        """The values that were complete before the fault, or None."""
        text = self._sound.rstrip()
        if not text.endswith(('"', "]", "}", "[")):
            text = text.rpartition(",")[0]  # a number may have lost digits
        for _ in range(_REPAIR_TRIES):
            with suppress(ValueError):
                return _parse(text + _closers(text))
            text = text.rpartition(",")[0]
        return None


def parse_document(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise RecordError(
            later("The file is larger than the limit of {megabytes} MB.", megabytes=MAX_BYTES // 1_000_000)
        )
    try:
        document = _parse(data)
    except UnicodeDecodeError as error:
        sound = error.object[: error.start].decode(error.encoding, "ignore").lstrip("\ufeff")
        if error.end == len(error.object):  # the last character was cut in two
            raise BrokenJson(later("The file is cut short."), sound) from None
        fault = later(
            "The file is not UTF-8 or UTF-16 text at byte {byte}. If you edited it, save it as UTF-8.",
            byte=len(data) - len(error.object) + error.start + 1,
        )
        raise BrokenJson(fault, sound) from None
    if not isinstance(document, dict):
        raise _not_an_object()
    if _is_too_deep(document):
        raise _too_deep()
    return document


def _parse(source: bytes | str) -> Any:
    """Given bytes, `json.loads` finds their encoding itself."""
    try:
        return json.loads(source, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        text = error.doc.lstrip("\ufeff").rstrip(_PADDING)
        if not text:
            raise RecordError(later("The file is empty.")) from None
        if text != error.doc:
            return _parse(text)
        if not text.lstrip().startswith("{"):
            raise _not_an_object() from None
        raise BrokenJson(_fault(text, error), text[: error.pos]) from None
    except RecursionError:
        raise _too_deep() from None
    except (RecordError, UnicodeDecodeError):
        raise
    except ValueError:
        raise RecordError(later("The file holds a number that is too long to read.")) from None


def _is_too_deep(document: Any) -> bool:
    level = [document]
    for _ in range(MAX_NESTING):
        inside = (each for outer in level for each in (outer.values() if isinstance(outer, dict) else outer))
        level = [each for each in inside if isinstance(each, dict | list)]
    return bool(level)


def _not_an_object() -> RecordError:
    return RecordError(
        later("This is not a President file: it does not begin with {brace}.", brace=repr("{"))
    )


def _too_deep() -> RecordError:
    return RecordError(
        later("The file is nested deeper than the limit of {limit} levels.", limit=MAX_NESTING)
    )


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if values.setdefault(key, value) is not value and values[key] != value:
            raise RecordError(
                later("The key {key} appears twice, with different values.", key=repr(key[:40]))
            )
    return values


def _fault(text: str, error: json.JSONDecodeError) -> Message:
    at_end = error.msg.startswith("Unterminated") or _CUT_WORD.fullmatch(text, error.pos)
    if at_end and error.msg != "Extra data":
        return later("The file is cut short.")
    return later(
        "The file stops being valid JSON at line {line}, column {column}.",
        line=error.lineno,
        column=error.colno,
    )


def _brackets(text: str) -> bytes:
    """The brackets that are not inside strings."""
    plain = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = plain.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    return b"".join(marks.split(b'"')[::2])


def _closers(text: str) -> str:
    brackets = _brackets(text)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"").replace(b"{}", b"")
    return brackets[::-1].translate(_CLOSER).decode()
