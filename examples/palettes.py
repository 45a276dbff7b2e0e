"""What does each extra bit a pixel buy? The photo in 4, 8, 16 and 32 colors, side by side."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans.image import read_ppm, recolor, rms_error, write_png

source = Path(__file__).parent / "data/chelsea.ppm"
photo = read_ppm(source)
print(f"original: {source.stat().st_size:,} bytes")

page = "<!DOCTYPE html><title>Palettes</title><body style='font: 18px sans-serif'>\n"
for k in (4, 8, 16, 32):
    result = recolor(photo, k)
    out = Path(f"palette-{k}.png")
    write_png(out, result)
    caption = f"k = {k:2}: error {rms_error(photo, result):4.1f}, {out.stat().st_size:,} bytes"
    print(caption)
    page += "<figure style='display: inline-block; margin: 8px'>"
    page += f"<img src='{out}' alt='a cat'><figcaption>{caption}</figcaption></figure>\n"

Path("palettes.html").write_text(page, encoding="utf-8")
print("open palettes.html in a browser")
