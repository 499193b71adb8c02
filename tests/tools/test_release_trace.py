from pathlib import Path

import pytest

from tools.release.trace import objections

_QUIET = """\
7 socket(AF_UNIX, SOCK_STREAM|SOCK_CLOEXEC, 0) = 3
7 connect(3, {sa_family=AF_UNIX, sun_path=@"/tmp/.X11-unix/X1"}, 20) = 0
7 openat(AT_FDCWD, "/usr/share/fontsy", O_RDONLY) = 4
"""
_FORBIDDEN = [Path("/usr/share/fonts")]


def test_talking_to_the_display_is_allowed():
    assert objections(_QUIET, _FORBIDDEN) == []


@pytest.mark.parametrize(
    "line",
    [
        "8 socket(AF_INET6, SOCK_DGRAM, IPPROTO_IP) = 5",
        '8 connect(5, {sa_family=AF_UNIX, sun_path="/run/other"}, 12 <unfinished ...>',
        '8 bind(5, {sa_family=AF_UNIX, sun_path="/run/mine"}, 12) = 0',
        '8 openat(AT_FDCWD, "/usr/share/fonts/a.ttf", O_RDONLY) = -1 ENOENT',
    ],
)
def test_anything_else_is_reported(line):
    assert objections(_QUIET + line, _FORBIDDEN) == [line]


def test_only_the_named_buses_are_allowed_and_only_when_named():
    bus, other = (
        f'8 connect(5, {{sa_family=AF_UNIX, sun_path="{path}"}}, 12) = 0' for path in ("/b/bus", "/bb")
    )
    assert objections(f"{_QUIET}{bus}\n{other}", [], buses=Path("/b")) == [other]
    assert objections(_QUIET + bus, []) == [bus]


def test_an_empty_trace_proves_nothing():
    assert objections("", _FORBIDDEN)
