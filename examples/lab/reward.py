"""Your own `train` and `classify` repaint a cat. A pixel is a point: red, green and blue."""

import struct
import sys
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

from checker.processes import judge_all
from checker.program import READINGS, Program
from checker.sandbox import Sandbox

START = [[40, 20, 10], [110, 70, 40], [140, 100, 70], [170, 130, 110], [200, 180, 170]]
WIDTH, HEIGHT = 300, 200
SECONDS = 3  # for a call, as in check.py
PATIENCE = 200  # painting may take so many times as long


def read_cat() -> list[bytes]:
    rgb = (HERE / "cat.ppm").read_bytes()[-3 * WIDTH * HEIGHT :]  # all that follows its header
    return [rgb[i : i + 3] for i in range(0, len(rgb), 3)]


def choose_colors(program: Program, pixels: list[bytes]) -> list[list[float]]:
    train = program.function("train")
    sample = [list(pixel) for pixel in pixels[::37]]  # every 37th pixel is enough
    with program.sandbox.timed(PATIENCE):
        return list(train(sample, START))


def nearest_colors(program: Program, pixels: list[bytes], means: list[list[float]]) -> list[int]:
    classify = program.function("classify")
    nearest = {}
    with program.sandbox.timed(PATIENCE):
        for pixel in set(pixels):
            nearest[pixel] = int(classify(list(pixel), means))
    return [nearest[pixel] for pixel in pixels]


def side_by_side(left: list[bytes], right: list[bytes]) -> bytes:
    """Return a PNG file that shows two pictures."""
    rows = []
    for first in range(0, WIDTH * HEIGHT, WIDTH):
        row = left[first : first + WIDTH] + right[first : first + WIDTH]
        rows.append(b"\0" + b"".join(row))  # the 0 says that the row is stored as it is
    header = struct.pack(">IIBBBBB", 2 * WIDTH, HEIGHT, 8, 2, 0, 0, 0)  # 8 bits each of R, G, B

    png = b"\x89PNG\r\n\x1a\n"
    png += chunk(b"IHDR", header)
    png += chunk(b"IDAT", zlib.compress(b"".join(rows)))
    return png + chunk(b"IEND", b"")


def chunk(kind: bytes, content: bytes) -> bytes:
    """A PNG file is a series of chunks: length, kind, content and checksum."""
    checksum = zlib.crc32(kind + content)
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", checksum)


def main() -> None:
    path = Path(sys.argv[1]) if sys.argv[1:] else HERE / "lab.py"
    [(verdicts, problem, _)] = judge_all([path], SECONDS)
    if problem or any(verdict.lines for verdict in verdicts[:5]):
        sys.exit("First get exercises 1 to 5 right. check.py tells you how far you are.")

    # Run the file for each function in the way in which the checker found it to be right.
    pixels = read_cat()
    with Program(path, Sandbox(SECONDS), READINGS[verdicts[4].reading]).loaded() as program:
        means = choose_colors(program, pixels)
    with Program(path, Sandbox(SECONDS), READINGS[verdicts[2].reading]).loaded() as program:
        assignments = nearest_colors(program, pixels, means)

    palette = [bytes(round(level) for level in center) for center in means]
    repainted = [palette[assignment] for assignment in assignments]
    Path("my-cat.png").write_bytes(side_by_side(pixels, repainted))
    print("Your k-means chose", *(f"#{color.hex()}" for color in palette))
    print("Open my-cat.png to see them.")


if __name__ == "__main__":
    main()
