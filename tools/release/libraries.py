"""The native libraries that can travel in a bundle without bringing a licence file of their own."""

import re
from collections.abc import Iterable
from pathlib import PurePath
from typing import NamedTuple


class Library(NamedTuple):
    name: str
    files: str  # how the names start of the files that hold it, after any "lib"
    licence: str
    home: str
    package: str | None  # the Debian package whose copyright file has its notices


_SDL, _XIPH = "https://libsdl.org", "https://xiph.org"
_BSD, _LGPL = "BSD-3-Clause", "LGPL-2.1-or-later"
LIBRARIES = (
    Library("SDL", r"SDL2[-.]", "Zlib", _SDL, "libsdl2-dev"),
    Library("SDL_image", "SDL2_image", "Zlib", _SDL, "libsdl2-image-dev"),
    Library("SDL_mixer", "SDL2_mixer", "Zlib", _SDL, "libsdl2-mixer-dev"),
    Library("SDL_ttf", "SDL2_ttf", "Zlib", _SDL, "libsdl2-ttf-dev"),
    Library("SDL_gfx", r"transform\.", "Zlib", "https://www.ferzkopp.net", "libsdl2-gfx-dev"),
    Library("Brotli", "brotli", "MIT", "https://github.com/google/brotli", "libbrotli-dev"),
    Library("FLAC", "FLAC", _BSD, _XIPH, "libflac-dev"),
    Library("FluidSynth", "fluidsynth", _LGPL, "https://www.fluidsynth.org", "libfluidsynth-dev"),
    Library("FreeType", "freetype", "FTL", "https://freetype.org", "libfreetype-dev"),
    Library("HarfBuzz", "harfbuzz|SDL2_ttf", "MIT", "https://harfbuzz.github.io", "libharfbuzz-dev"),
    Library("libffi", "ffi", "MIT", "https://sourceware.org/libffi", "libffi8"),
    Library("libjpeg-turbo", "jpeg", f"IJG and {_BSD}", "https://libjpeg-turbo.org", "libturbojpeg0-dev"),
    Library("libpng", "png", "libpng-2.0", "http://www.libpng.org", "libpng-dev"),
    Library("libsndfile", "sndfile", _LGPL, "https://libsndfile.github.io/libsndfile", "libsndfile1-dev"),
    Library("LibTIFF", "tiff", "libtiff", "https://libtiff.gitlab.io/libtiff", "libtiff-dev"),
    Library("libwebp", "webp|sharpyuv", _BSD, "https://developers.google.com/speed/webp", "libwebp-dev"),
    Library("libxmp", "xmp", "MIT", "https://github.com/libxmp/libxmp", "libxmp-dev"),
    Library("mpg123", "mpg123", "LGPL-2.1-only", "https://www.mpg123.de", "libmpg123-dev"),
    Library("Ogg", "ogg", _BSD, _XIPH, "libogg-dev"),
    Library("Opus", r"opus[-.]", _BSD, "https://opus-codec.org", "libopus-dev"),
    Library("opusfile", "opusfile", _BSD, "https://opus-codec.org", "libopusfile-dev"),
    Library("SQLite", "sqlite3", "Public domain", "https://sqlite.org", "libsqlite3-0"),
    Library("Vorbis", "vorbis", _BSD, _XIPH, "libvorbis-dev"),
    Library("WavPack", "wavpack", _BSD, "https://www.wavpack.com", "libwavpack-dev"),
    Library("zlib", r"z\.|zlib|python3", "Zlib", "https://zlib.net", "zlib1g-dev"),
    Library(
        "Visual C++ runtime",
        "vcruntime|msvcp",
        "Microsoft's terms for distributable code",
        "https://visualstudio.microsoft.com/license-terms",
        None,
    ),
)
# Python's and the distributions' own licences cover these, and numpy's also covers what it carries.
_COVERED = re.compile(r"\.(cpython-.*|abi3)\.so$|\.pyd$|^(lib)?python|openblas|gfortran|quadmath", re.I)


def _holds(file: str, library: Library) -> bool:
    return bool(re.match(f"(lib)?({library.files})", PurePath(file).name, re.I))


def carried(files: list[str]) -> list[Library]:
    return [library for library in LIBRARIES if any(_holds(file, library) for file in files)]


def unknown(files: Iterable[str]) -> list[str]:
    """The names of the binaries that no licence accounts for."""
    names = {PurePath(file).name for file in files}
    return sorted(name for name in names if not (_COVERED.search(name) or carried([name])))
