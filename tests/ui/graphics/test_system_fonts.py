import unicodedata
from pathlib import Path

import pytest

from president_gui.ui.graphics import fonts


@pytest.mark.parametrize(
    ("others", "regular", "bold"),
    [
        (["msyh.ttc", "msgothic.ttc"], "YUGOTHM.TTC", "YuGothB.ttc"),
        (["Hiragino Sans GB.ttc"], "ヒラギノ角ゴシック W3.ttc", "ヒラギノ角ゴシック W6.ttc"),
        (["NotoSansCJK-Thin.ttc", "wqy-zenhei.ttc"], "NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"),
    ],
    ids=["Windows", "macOS", "Linux"],
)
def test_each_systems_japanese_font_comes_first_with_its_bold(tmp_path, monkeypatch, others, regular, bold):
    (folder := tmp_path / "opentype").mkdir()
    regular, bold = (unicodedata.normalize("NFD", name) for name in (regular, bold))
    for name in (*others, regular, bold):
        (folder / name).touch()
    monkeypatch.setattr(fonts, "folders", lambda: [tmp_path / "absent", tmp_path])
    monkeypatch.setattr(fonts, "_japanese", fonts._japanese.__wrapped__)
    assert [Path(path).name for path in next(fonts.families())] == [regular, bold]
