"""A story that uses all that a page can show, with its pictures and its sound."""

import shutil
import struct
import wave
import zlib
from pathlib import Path


def _png(width, height):
    """A sky that fades from blue to orange."""

    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    shades = (200 * row // height for row in range(height))
    rows = b"".join(b"\0" + bytes([40 + n, 60 + n // 2, 130 - n // 4]) * width for n in shades)
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def gallery_in(folder):
    for name in ("Figures", "Sounds"):
        (folder / name).mkdir()
    (folder / "Cover.png").write_bytes(_png(400, 400))
    (folder / "Figures/dawn.png").write_bytes(_png(700, 160))
    with wave.open(str(folder / "Sounds/bell.wav"), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes([100] * 8 + [156] * 8) * 100)
    return Path(shutil.copy(Path(__file__).parent / "gallery.ni", folder))
