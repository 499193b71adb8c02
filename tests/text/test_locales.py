import pytest

from president_gui.text import language


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        *((locale, "de") for locale in ("de", "DE", "de_DE", "de-AT", "de_CH.UTF-8@euro")),
        *((locale, "en") for locale in ("en", "en_GB.UTF-8", "C", "C.UTF-8", "POSIX")),
        *((locale, None) for locale in ("", "xx", "den", "../languages/de", "nl_DE")),
    ],
)
def test_a_locale_names_a_language(locale, code):
    assert language.code_for(locale) == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ("", "en"),
        ("LANG=ja_JP.UTF-8", "ja"),
        ("LANG=nl_NL.UTF-8", "en"),
        ("LANG=ja_JP LC_MESSAGES=es_MX", "es"),
        ("LANG=ja_JP LC_MESSAGES=es_MX LC_ALL=fr_FR", "fr"),
        ("LANG=ja_JP LC_ALL= LANGUAGE=", "ja"),
        ("LANG=en_US LANGUAGE=nl:de:en", "de"),
        ("LANG=de_DE LANGUAGE=nl:en:de", "en"),
        ("LANG=de_DE LANGUAGE=de LC_ALL=C", "en"),
    ],
)
def test_the_environment_is_read_in_gettexts_order(monkeypatch, variables, code):
    for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for assignment in variables.split():
        monkeypatch.setenv(*assignment.split("="))
    assert language.from_environment() == code
