"""Windows: the common dialogs of comdlg32."""

import ctypes
from ctypes import c_uint16, c_uint32, c_void_p, c_wchar_p
from pathlib import Path
from typing import Any

from president_gui.session.file_dialog.request import Check, NoDialog, Request

_LONGEST_PATH = 32768
_ASK_TO_OVERWRITE, _NO_READ_ONLY_BOX, _KEEP_DIRECTORY = 0x2, 0x4, 0x8
_PATH_MUST_EXIST, _FILE_MUST_EXIST, _EXPLORER = 0x800, 0x1000, 0x80000
_APARTMENT_THREADED = 0x2


class OpenFileName(ctypes.Structure):
    """OPENFILENAMEW."""

    _fields_ = (
        ("size", c_uint32),
        ("owner", c_void_p),
        ("instance", c_void_p),
        ("filters", c_void_p),
        ("custom_filter", c_void_p),
        ("custom_filter_size", c_uint32),
        ("filter_index", c_uint32),
        ("file", c_void_p),
        ("file_size", c_uint32),
        ("file_title", c_void_p),
        ("file_title_size", c_uint32),
        ("folder", c_wchar_p),
        ("title", c_wchar_p),
        ("flags", c_uint32),
        ("file_offset", c_uint16),
        ("extension_offset", c_uint16),
        ("extension", c_wchar_p),
        ("custom_data", c_void_p),
        ("hook", c_void_p),
        ("template", c_void_p),
        ("reserved", c_void_p),
        ("reserved_word", c_uint32),
        ("more_flags", c_uint32),
    )


def choose(request: Request, check: Check) -> Path | None:
    """The game's window owns the dialog and takes no input meanwhile, so there is nothing to `check`."""
    system: Any = vars(ctypes)["windll"]
    file = ctypes.create_unicode_buffer(request.save_as or "", _LONGEST_PATH)
    filters = ctypes.create_unicode_buffer(
        "".join(f"{name}\0{pattern}\0" for name, pattern in request.filters)
    )
    flags = _EXPLORER | _NO_READ_ONLY_BOX | _KEEP_DIRECTORY | _PATH_MUST_EXIST
    dialog = OpenFileName(
        size=ctypes.sizeof(OpenFileName),
        owner=request.window,
        filters=ctypes.addressof(filters),
        file=ctypes.addressof(file),
        file_size=_LONGEST_PATH,
        folder=str(request.folder),
        title=request.title,
        flags=flags | (_ASK_TO_OVERWRITE if request.save_as else _FILE_MUST_EXIST),
        extension=Path(request.save_as or "").suffix[1:] or None,
    )
    show = system.comdlg32.GetSaveFileNameW if request.save_as else system.comdlg32.GetOpenFileNameW
    system.ole32.CoInitializeEx(None, _APARTMENT_THREADED)  # the shell needs it on this thread
    try:
        if show(ctypes.pointer(dialog)):
            return Path(file.value)
        if system.comdlg32.CommDlgExtendedError():
            raise NoDialog
        return None
    finally:
        system.ole32.CoUninitialize()
