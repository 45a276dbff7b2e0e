"""Your own `train` and `classify` repaint a cat. A pixel is a point: red, green and blue."""

import struct
import sys
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

from checker.judge import Submission, judge

START = [[40, 20, 10], [110, 70, 40], [140, 100, 70], [170, 130, 110], [200, 180, 170]]
WIDTH, HEIGHT = 300, 200

path = sys.argv[1] if sys.argv[1:] else str(HERE / "lab.py")
if any(judge(path, seconds=3)[:6]):
    sys.exit("First get exercises 1 to 5 right. check.py tells you how far you are.")
submission = Submission(path, seconds=3)
submission.check("loading")
submission.deadline = float("inf")
lab = submission.names

rgb = (HERE / "cat.ppm").read_bytes()[-3 * WIDTH * HEIGHT :]  # all that follows its header
pixels = [rgb[i : i + 3] for i in range(0, len(rgb), 3)]

means = lab["train"]([list(pixel) for pixel in pixels[::37]], START)  # a sample will do
palette = [bytes(round(level) for level in mean) for mean in means]
new_color = {pixel: palette[lab["classify"](list(pixel), means)] for pixel in set(pixels)}

# A PNG file, with the photo on the left and yours on the right.
rows = [pixels[y * WIDTH : (y + 1) * WIDTH] for y in range(HEIGHT)]
raster = b"".join(b"".join([b"\0", *row, *(new_color[pixel] for pixel in row)]) for row in rows)
header = struct.pack(">IIBBBBB", 2 * WIDTH, HEIGHT, 8, 2, 0, 0, 0)
png = b"\x89PNG\r\n\x1a\n"
for chunk in (b"IHDR" + header, b"IDAT" + zlib.compress(raster), b"IEND"):
    png += struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
Path("my-cat.png").write_bytes(png)
print("Your k-means chose", *(f"#{color.hex()}" for color in palette))
print("Open my-cat.png to see them.")
