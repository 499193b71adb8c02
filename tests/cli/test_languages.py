"""People read their own language, and programs always get the same."""

import os
from pathlib import Path

import pytest

from president_gui import launch
from president_gui.cli.main import main
from president_gui.engine import Rules
from president_gui.record.errors import RecordError
from president_gui.record.reader import load_match
from president_gui.text import language, say
from president_gui.text.names import columns_of

OTHERS = language.codes()[1:]
FIXTURES = Path(__file__).parents[1] / "fixtures"
ARENA = ["arena", "greedy", "keeper", "--deals", "2"]


def printed(capsys, *argv):
    assert main(list(map(str, argv))) == 0
    return capsys.readouterr().out


def test_json_is_the_same_in_every_language(capsys, tmp_path):
    (path := tmp_path / "short.president").write_bytes((FIXTURES / "minimal.president").read_bytes())
    for command in (["review", path], ["report", path], ARENA):
        english = printed(capsys, *command, "--json")
        assert all(printed(capsys, "--language", code, *command, "--json") == english for code in OTHERS)


@pytest.mark.parametrize("code", OTHERS)
def test_exceptions_stay_english(code, tmp_path):
    def raised():
        with pytest.raises(RecordError) as unreadable:
            load_match(tmp_path / "absent.president")
        with pytest.raises(ValueError) as refused:
            Rules(exchange="triple")
        return str(unreadable.value), str(refused.value)

    english = raised()
    language.choose(code)
    assert raised() == english


@pytest.mark.parametrize("code", OTHERS)
def test_help_transcripts_and_tables_are_in_the_language(capsys, code):
    for command in ([], ["show"], ["review"], ["report"], ["arena"]):
        text = printed(capsys, *command, "--help", "--language", code)
        assert text.startswith(say("usage: ")) and "show this help" not in text
    with pytest.raises(SystemExit):
        launch.main([f"--language={code}", "--help"])
    assert "--language" in (text := capsys.readouterr().out) and "the pace of the table" not in text
    show = ("show", FIXTURES / "evening.president")
    assert printed(capsys, *show, "--language", code) != printed(capsys, *show)
    table = printed(capsys, *ARENA, "--language", code).splitlines()[4:]
    assert len(table) > 2 and len(set(map(columns_of, table))) == 1


@pytest.mark.parametrize("before", [None, "fr"])
def test_argparses_own_errors_are_translated_and_the_environment_is_kept(capsys, monkeypatch, before):
    monkeypatch.setenv("LANGUAGE", before) if before else monkeypatch.delenv("LANGUAGE")
    assert main(["--language", "de", "show"]) == 2
    assert capsys.readouterr().err.endswith("show: Fehler: diese Argumente fehlen: FILE\n")
    assert os.environ.get("LANGUAGE") == before


def test_the_environment_chooses_unless_the_flag_does(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    monkeypatch.delenv("LANGUAGE")
    assert printed(capsys, "--help") == printed(capsys, "--language", "de-DE", "--help")
    assert printed(capsys, "--help") != printed(capsys, "--language", "en", "--help")


@pytest.mark.parametrize("flags", ["--language xx", "--language=", "--language ../de"])
def test_a_bad_code_gets_the_list_of_good_ones(capsys, flags):
    with pytest.raises(SystemExit):
        launch.main(flags.split())
    line = capsys.readouterr().err.splitlines()[-1]
    assert "--language" in line and ", ".join(language.codes()) in line
