"""Choosing a language in the window, and all that follows it or must not."""

import json
import re
import subprocess
import sys
from dataclasses import replace

import pygame
import pytest

from president_gui.coach.explain.phrases import rival_name
from president_gui.engine.cards import RANKS, Card
from president_gui.engine.rules import PRESETS
from president_gui.record.match import Seat
from president_gui.record.writer import SUFFIX
from president_gui.session import lineup
from president_gui.text import language, say
from president_gui.text.cards import rank_label
from president_gui.text.places import Titles
from president_gui.ui import commands
from president_gui.ui.core import languages
from president_gui.ui.graphics import fonts
from president_gui.ui.graphics.cards import Look
from tools import samples, translations

CODES = language.codes()


def needs_its_font(code):
    if not languages.has_font(code):
        pytest.skip(f"No font for '{code}', so the tours leave it out too. On Debian: fonts-noto-cjk.")


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "families", list)
    monkeypatch.setattr(fonts, "_file_for", fonts._file_for.__wrapped__)


def test_the_system_gives_way_to_settings_and_settings_to_the_flag(drive, monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LANG", "es_ES.UTF-8")
    monkeypatch.setenv("LANGUAGE", "es")
    d = drive(language=None)
    assert language.current().code == "es"
    d.click("settings", "language:de")
    assert "Einstellungen" in d.text and "Français" in d.text
    drive(language="fr")
    assert language.current().code == "fr"
    d = drive(language=None)
    assert language.current().code == "de"
    assert json.loads((d.services.data_dir / "settings.json").read_bytes())["language"] == "de"
    d.click("settings", "language:none")
    assert language.current().code == "es"


def test_a_language_from_a_later_version_is_kept_and_is_no_damage(drive, tmp_path):
    (tmp_path / "data").mkdir()
    (path := tmp_path / "data" / "settings.json").write_text('{"format": 1, "language": "tlh"}')
    d = drive(language=None)
    d.click("settings", "large-text")
    assert "Settings" in d.text
    drive()
    assert json.loads(path.read_bytes())["language"] == "tlh"


def test_windows_and_macos_are_asked_through_sdl(monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setattr(sys, "platform", "win32")
    wanted = [{"language": "nl", "country": "BE"}, {"language": "fr", "country": None}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: wanted)
    assert languages.of_the_system() == "fr"


def test_a_change_from_the_pause_menu_leaves_the_table_as_if_it_had_begun_so(drive, pictures):
    def table(begins_in, ends_in):
        d = drive(samples.played(samples.seats_of(4), 0, 3), new_user=True, language=begins_in)
        d.until_needed()
        d.press("c", "return")
        assert d.table.turn.note
        d.press("escape")
        d.click("settings", f"language:{ends_in}")
        d.press("escape")
        paused = d.text
        d.press("escape")
        d.post(pygame.WINDOWLEAVE)
        d.wait(3)
        return paused, d.text, d.pixels()

    assert table("en", "de") == table("de", "de")


def test_a_made_up_name_in_the_coachs_words_is_translated_when_they_are_shown():
    said = rival_name(samples.played(samples.seats_of(3, 2), 0).rival_names, 1)
    language.choose("de")
    assert f"{said}" == say("Player {number}", number=2) != "Player 2"


def test_court_cards_are_drawn_again_with_their_new_indices(drive, pictures):
    d = drive()

    def pictures(code):
        language.choose(code)
        d.app.canvas.begin((1024, 600), d.services.settings)
        looks = (Look(Card(RANKS.index(name), 0), 60, 0, 70) for name in "JQK")
        return [pygame.image.tobytes(d.app.canvas.card_image(look, None), "RGBA") for look in looks]

    assert [a == b for a, b in zip(pictures("en"), pictures("de"), strict=True)] == [False, False, True]


@pytest.mark.parametrize("code", CODES)
def test_rank_keys_are_the_indices_and_clash_with_nothing(code):
    language.choose(code)
    for name in "JQKA":
        assert commands.PICK_RANK[RANKS.index(name)].keys == (rank_label(RANKS.index(name)).lower(),)
    courts = {rank_label(RANKS.index(name)).lower() for name in "JQKA"}
    others = [each for each in vars(commands).values() if isinstance(each, commands.Command)]
    assert not [each.id for each in others if each.meets_ranks and courts & set(each.keys)]
    for lists in (commands.WITH_JOKERS_AND_RUNS, commands.LOOKING_BACK, commands.AFTER_A_MATCH):
        keys = [key for each in lists for line in each.lines for one in line.commands for key in one.keys]
        assert len(keys) == len(set(keys))


def test_in_french_r_is_the_king_and_the_rules_move_to_k(drive):
    d = drive(samples.played(samples.seats_of(3), 0, 3, PRESETS["Party"]), language="fr")
    d.until_needed()
    assert {RANKS.index("K"), RANKS.index("J")} <= {card.rank for card in d.table.session.view.hand}
    pressed = []
    d.table.turn.selection.press_rank = lambda view, rank: pressed.append(RANKS[rank])
    d.press("v", "d", "r", "f1")
    caps = [label.text for label in d.app.canvas.labels]
    assert pressed == ["J", "Q", "K"] and caps[caps.index("T") :][:5] == ["T", "V", "D", "R", "A"]
    assert caps[caps.index("K") + 1] == say("Read the rules in force")
    d.press("escape", "k")
    assert say("How to play") in d.text


@pytest.mark.parametrize("code", CODES[1:])
def test_every_character_of_a_catalogue_has_a_glyph(drive, code):
    drive()
    needs_its_font(code)
    used = {
        each for forms in translations.finished(translations.read(code)).values() for each in "".join(forms)
    }
    assert [each for each in used if each.isprintable() and not fonts.can_draw(each)] == []


def test_japanese_has_a_bold(drive, pictures):
    drive()
    needs_its_font("ja")
    if not next(fonts.families()).bold:
        pytest.skip("This machine's Japanese font has one weight.")
    light, heavy = (
        pygame.mask.from_surface(fonts.render("富豪", f, 40, "white")) for f in ("regular", "bold")
    )
    assert heavy.count() > 1.2 * light.count()


def test_without_a_font_japanese_gives_way_to_english_and_says_so(drive, no_system_fonts):
    d = drive(language="ja")
    assert "no Japanese font" in d.text and language.current() is language.ENGLISH
    d.press("return")
    d.click("settings", "language:de")
    assert "Japanese" in d.text and languages.own_name("ja") not in d.text
    d.click("language:ja")
    assert "no Japanese font" in d.text and "Close" in d.text


def test_an_english_launch_reads_no_catalogue_and_looks_for_no_font(tmp_path):
    program = """if True:
        import sys, pathlib
        from president_gui.text import language
        from president_gui.ui.graphics import fonts
        from tools.driver import Driver
        language.source_path = fonts.families = None
        Driver(pathlib.Path(sys.argv[1]), language=None).close()
    """
    root = language.FOLDER.parents[1]
    subprocess.run([sys.executable, "-c", program, tmp_path], check=True, cwd=root)


def test_a_match_file_is_the_same_in_every_language_and_so_is_its_players_name(drive):
    files = []
    for code in filter(languages.has_font, CODES):
        d = drive(language=code)
        d.click("new-match")
        assert say("You") in d.text
        d.click("match-number")
        if not d.app.controls.focused.value:
            d.type("7")
        d.click("start")
        d.until_needed()
        d.take_turn()
        d.services.library.flush()
    for path in d.services.data_dir.glob(f"matches/*{SUFFIX}"):
        # The same number is played each time, so all but the first are assisted.
        varying = r'"(started|updated|played)": [0-9.]+|, "assisted": \[0\]'
        files.append(re.sub(varying, "", path.read_text("utf-8")))
    assert len(files) >= 4 and all(file == files[0] for file in files)
    assert '"name": "You"' in files[0]


def test_the_word_for_you_is_no_name_for_a_friend(drive):
    d = drive(language="de")
    d.click("new-match", "seat:1:none", "name:1")
    d.press("a", mod=pygame.KMOD_CTRL)
    d.type(say("You").lower())
    d.click("start")
    assert say("The game calls a lone player “You”. Give this player another name.") in d.text


def test_the_rules_page_names_a_groups_own_titles(drive):
    setup = lineup.Setup((Seat("Ann"), *samples.seats_of(3)[1:]), lineup.ONE_DEAL, PRESETS["Party"], True)
    d = drive(replace(lineup.new_match(setup, 1), titles=Titles(president="Boss")))
    d.press("r", "end")
    assert "The Boss leads the next deal." in d.text and "the President" not in d.text
