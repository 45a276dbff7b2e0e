"""What does each extra bit a pixel buy? The photo in 4, 8, 16 and 32 colors, side by side."""

import base64
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans.image import color_shares, read_ppm, recolor, rms_error, write_png

PAGE_TOP = """<!DOCTYPE html>
<meta name='viewport' content='width=device-width, initial-scale=1'>
<title>Palettes</title>
<style>
  body { font: 20px sans-serif; display: grid; gap: 16px;
         grid-template-columns: repeat(auto-fill, minmax(max(320px, 30%), 1fr)); }
  img { width: 100%; }
  .palette { display: flex; }
  .palette i { height: 2em; }
</style>
"""


def figure(file: Path, caption: str, shares: dict[str, float]) -> str:
    """Return the HTML of one photo. Below it, each color is as wide as its share of the pixels."""
    swatches = ""
    for color, share in shares.items():
        swatches += f"<i title='{color}' style='background: {color}; flex: {share:.4f}'></i>"
    # The photo goes into the page itself, so that the page works when it is copied alone.
    content = base64.b64encode(file.read_bytes()).decode()
    image = f"<img src='data:image/png;base64,{content}' alt='a cat'>"
    return f"<div>{image}<div class='palette'>{swatches}</div>{caption}</div>\n"


source = Path(__file__).parent / "data/chelsea.ppm"
photo = read_ppm(source)
original_size = f"{source.stat().st_size:,} bytes"
print(f"original: {original_size}")

file = Path("palette-original.png")
write_png(file, photo)
caption = f"the original: {original_size}, or {file.stat().st_size:,} as a PNG with no loss"
page = PAGE_TOP + figure(file, caption, {})

for k in (4, 8, 16, 32):
    result = recolor(photo, k)
    file = Path(f"palette-{k}.png")
    write_png(file, result)
    error = rms_error(photo, result)
    caption = f"k = {k:2}: error {error:4.1f}, {file.stat().st_size:,} bytes"
    print(caption)
    page += figure(file, caption, color_shares(result))

Path("palettes.html").write_text(page, encoding="utf-8")
print("open palettes.html in a browser")
