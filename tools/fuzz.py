"""Fuzzes the match reader or `parse_action` with atheris. Anything but a clear refusal is a bug.

The input behind a failure is saved in the current folder, as crash-*.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["president_gui"]):
    from president_gui.cli.show import transcript
    from president_gui.engine import Deal, IllegalAction, parse_action
    from president_gui.engine.errors import Refused
    from president_gui.engine.rules import OPTIONS, PRESETS
    from president_gui.record import RecordError
    from president_gui.record.match import Match
    from president_gui.record.reader import parse_match
    from president_gui.record.writer import encode_match
    from president_gui.text import Message

FIXTURES = sorted((Path(__file__).parents[1] / "tests" / "fixtures").glob("*.president"))

_HAND = "3S 4H 5C 5D 5H 5S 6H 7H 8H KH AH 2H X1 X2"
_LEAD = Deal.from_hands(["3D 4D 4C 6D 7D 8D", _HAND, "9C"], rules=PRESETS["Tycoon"])
_DEALS = [
    *[_LEAD.apply(parse_action(lead)) for lead in ("4D", "4C 4D")],
    Deal.from_hands(["9C", _HAND, "TC"], rules=PRESETS["Jokers"]),
    Deal.from_hands(["9C", _HAND.removesuffix(" X2"), "TC"], rules=PRESETS["Contest"]),
    Deal.from_hands(["3D 4D 5D 9C", "5C 5H 6H 7H 8H X1", "TC"], rules=PRESETS["Daifugo"]).apply(
        parse_action("3D 4D 5D")
    ),
    Deal.from_hands([_HAND, "9C", "TC JC"], rules=PRESETS["Tycoon"], previous=(0, 1, 2)),
]
_WORDS = [
    "pass",
    "give ",
    "X1",
    "X2",
    "X1=",
    "=+H",
    "=-H",
    "10",
    "♠",
    "null",
    "true",
    "1e999",
    '"previous": [0, 1, 2],',
]


def _check_refusal(error: ValueError) -> None:
    text = str(error)
    assert text.endswith(".") and text.isprintable() and len(text) < 1000, repr(text)


def _check_match(match: Match) -> None:
    assert parse_match(encode_match(match)) == match
    assert all(not line or line.encode() for line in transcript(match))


def try_match(data: bytes) -> None:
    try:
        match = parse_match(data)
    except RecordError as error:
        _check_refusal(error)
        parts = (error.message, *error.message.args)
        assert not any(isinstance(part, Message) and part.wording is str for part in parts), "untranslated"
        if error.salvage:
            _check_match(error.salvage)
    else:
        _check_match(match)


def try_action(data: bytes) -> None:
    try:
        action = parse_action(data.decode("utf-8", "surrogateescape"))
    except Refused as error:
        _check_refusal(error)
        return
    assert parse_action(str(action)) == action
    for deal in _DEALS:
        try:
            deal.apply(action).view(None).history  # noqa: B018 - it must not raise
        except IllegalAction as error:
            _check_refusal(error)


def _seeds(target: str) -> set[bytes]:
    files = [path.read_bytes() for path in FIXTURES]
    whole = [json.loads(data) for data in files if data.rstrip().endswith(b"}")]
    if target == "action":
        return {action.encode() for match in whole for deal in match["deals"] for action in deal["actions"]}
    # Short files are replayed sooner, and more of their mutations fall on the heading.
    return {*files, *(json.dumps(match | {"deals": []}).encode() for match in whole)}


def _dictionary() -> str:
    rules = [
        f'"{name}": "{choice.word}",' for name, choices, cards in OPTIONS for choice in choices + cards[:2]
    ]
    return "\n".join(
        '"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"' for word in _WORDS + rules
    )


def main() -> None:
    targets: dict[str, Callable[[bytes], None]] = {"match": try_match, "action": try_action}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=targets)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="president-fuzz-"))  # left behind: libFuzzer never returns
    (corpus := folder / "corpus").mkdir()
    for number, seed in enumerate(sorted(_seeds(args.target))):
        (corpus / str(number)).write_bytes(seed)
    (folder / "words").write_text(_dictionary())
    options = [
        f"-max_total_time={args.seconds}",
        f"-seed={args.seed}",
        f"-dict={folder / 'words'}",
        "-timeout=20",
    ]
    atheris.Setup([sys.argv[0], *options, str(corpus)], targets[args.target])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
