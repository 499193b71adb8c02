import time
from gettext import NullTranslations

from president_gui.text import language
from president_gui.text.formats import date_text

MORNING = time.mktime((2026, 3, 7, 9, 5, 0, 0, 0, -1))


class YearFirst(NullTranslations):
    def pgettext(self, context, message):
        return {"Mar": "márc.", "{day} {month} {year}": "{year}. {month} {day}."}.get(message, message)


def test_a_date_in_english():
    assert date_text(MORNING) == "7 Mar 2026"
    assert date_text(MORNING, with_time=True) == "7 Mar 2026, 09:05"


def test_a_language_chooses_the_month_and_the_order(monkeypatch):
    monkeypatch.setattr(language, "current", YearFirst)
    assert date_text(MORNING) == "2026. márc. 7."


def test_a_time_beyond_the_calendar_is_unknown():
    assert date_text(1e300) == "Unknown date"
