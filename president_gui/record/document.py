"""From bytes to JSON values, within limits, whatever an editor did to the encoding."""

import codecs
import json
import re
from contextlib import suppress
from itertools import accumulate
from typing import Any

from president_gui.record.errors import RecordError
from president_gui.text import Message, later

MAX_BYTES = 10_000_000
MAX_NESTING = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_DEPTH_CHANGE = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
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
                return _loads(text + _closers(text))
            text = text.rpartition(",")[0]
        return None


def parse_document(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise RecordError(
            later("The file is larger than the limit of {megabytes} MB.", megabytes=MAX_BYTES // 1_000_000)
        )
    # A power cut can leave zeros at the end, and DOS tools an end-of-file mark.
    text = _decode(data).lstrip("\ufeff").rstrip("\x00\x1a \t\r\n")
    if not text:
        raise RecordError(later("The file is empty."))
    if not text.lstrip().startswith("{"):
        raise RecordError(
            later("This is not a President file: it does not begin with {brace}.", brace=repr("{"))
        )
    depths = accumulate(memoryview(_brackets(text).translate(_DEPTH_CHANGE)).cast("b"))
    if any(map(MAX_NESTING.__lt__, depths)):
        raise RecordError(
            later("The file is nested deeper than the limit of {limit} levels.", limit=MAX_NESTING)
        )
    try:
        return _loads(text)
    except json.JSONDecodeError as error:
        raise BrokenJson(_fault(text, error), text[: error.pos]) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(later("The file holds a number that is too long to read.")) from None


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None:
        zeros = (data[:1] == b"\0", data[1:2] == b"\0")
        encoding = {(True, False): "utf-16-be", (False, True): "utf-16-le"}.get(zeros, "utf-8")
    try:
        # Decoding incrementally leaves out a last character that was cut in two.
        return codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeDecodeError as error:
        sound = data[: error.start].decode(encoding, "ignore").lstrip("\ufeff")
        raise BrokenJson(
            later(
                "The file is not UTF-8 or UTF-16 text at byte {byte}. If you edited it, save it as UTF-8.",
                byte=error.start + 1,
            ),
            sound,
        ) from None


def _loads(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_object)
    except RecursionError:
        raise RecordError(later("The file is nested too deeply.")) from None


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
