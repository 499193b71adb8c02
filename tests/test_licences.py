import json
import sys

import pytest

from president_gui import licences


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("pygame-ce", "LESSER GENERAL PUBLIC LICENSE"),
        ("NumPy, OpenBLAS", "NumPy Developers"),
        pytest.param(
            "Jeepney", "MIT License", marks=pytest.mark.skipif(sys.platform != "linux", reason="Linux only")
        ),
        ("platformdirs", "MIT License"),
        ("Source Sans Pro", "SIL OPEN FONT LICENSE"),
        ("Source Serif Pro", "SIL OPEN FONT LICENSE"),
    ],
)
def test_each_licence_is_read_from_what_is_installed(name, words):
    assert words in licences.licences()[name]


def test_accesskit_has_all_three_of_its_licences():
    if "AccessKit" not in licences.DISTRIBUTIONS:
        pytest.skip("It has no package for this system.")
    text = licences.licences()["AccessKit"]
    assert all(
        words in text for words in ("Permission is hereby granted", "Apache License", "Chromium Authors")
    )


def test_a_bundle_shows_what_its_build_gathered(tmp_path, monkeypatch):
    gathered = {"SDL": "© its authors"}
    monkeypatch.setattr(licences, "BUNDLED", tmp_path / "licences.json")
    licences.BUNDLED.write_text(json.dumps(gathered))
    assert licences.licences() == gathered


def test_a_missing_distribution_is_said_to_be_missing():
    assert licences.of_distribution("not-installed-here") == licences.NOT_FOUND


def test_texts_are_joined_once_each_whatever_their_encoding(tmp_path):
    for name, data in {"a": b"one\n", "b": b"one", "c": b"\xa9 two"}.items():
        (tmp_path / name).write_bytes(data)
    assert licences.joined(tmp_path / name for name in "abcd") == "one\n\n\n\ufffd two"
