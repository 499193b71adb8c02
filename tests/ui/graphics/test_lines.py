import pytest
from hypothesis import given
from hypothesis import strategies as st

from president_gui.ui.graphics.fonts import HYPHEN, NEVER_FIRST, NEVER_LAST, broken


def lines_of(text, width):
    return list(broken(text, lambda line: len(line) <= width))


@pytest.mark.parametrize("width", range(8, 28))
def test_japanese_breaks_by_kinsoku(width):
    text = "「ジョーカー」は、いちばん強いカードです。Mapleが10枚（残り）を持っていますか？ちょっと待って！"
    lines = lines_of(text, width)
    assert "".join(lines) == text
    assert all(
        len(line) <= width and line[0] not in NEVER_FIRST and line[-1] not in NEVER_LAST for line in lines
    )
    assert all(any(word in line for line in lines) for word in ("ジョーカー", "Maple", "10枚"))
    assert min(map(len, lines[:-1])) > width - 8


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("À toi de jouer\u00a0!", 14, ["À toi de", "jouer\u00a0!"]),
        ("Der Vizepräsident gibt", 9, ["Der", f"Vizepräs{HYPHEN}", "ident", "gibt"]),
        ("カードを出しました。", 9, ["カードを出し", "ました。"]),
        ("Vice-président", 10, ["Vice-", "président"]),
        ("/home/someone", 8, ["/home/so", "meone"]),
        ("", 5, [""]),
    ],
)
def test_words_part_only_when_they_must(text, width, lines):
    assert lines_of(text, width) == lines


@given(st.text("ab /-。「ー札カ1\u00a0"), st.integers(2, 12))
def test_nothing_is_lost_and_nothing_overflows(text, width):
    lines = lines_of(text, width)
    assert "".join(lines).replace(" ", "").replace(HYPHEN, "") == text.replace(" ", "")
    assert max(map(len, lines)) <= width
