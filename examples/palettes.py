"""What does each extra bit a pixel buy? The photo in 4, 8, 16 and 32 colors, side by side."""

import base64
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans.image import color_shares, read_ppm, recolor, rms_error, write_png

PAGE_TOP = """<!DOCTYPE html>
<html lang='en'>
<meta charset='utf-8'>
<meta name='viewport' content='width=device-width, initial-scale=1'>
<title>One photo in k colors</title>
<style>
  body { font: 18px/1.35 sans-serif; margin: 16px auto; padding: 0 16px; max-width: 1400px;
         display: grid; gap: 16px 24px;
         grid-template-columns: repeat(auto-fill, minmax(max(280px, 30%), 1fr)); }
  h1 { font-size: 1.5em; margin: 0; }
  p, figure { margin: 0; }
  header p { margin-top: 0.6em; }
  img { width: 100%; display: block; }
  .palette { display: flex; margin: 4px 0; forced-color-adjust: none; }
  .palette i { height: 1.6em; }
</style>
<header>
  <h1>One photo in k colors</h1>
  <p><b>k</b> is the number of colors. k-means chose them, and each pixel got the nearest one.
  <p>The <b>error</b> is how far a typical pixel is from its old color, where red, green and blue
     each run from 0 to 255. It is the root of the mean squared distance. Lower is better.
  <p>The <b>bar</b> under a photo shows its colors. Each is as wide as its share of the pixels.
</header>
"""


def figure(file: Path, caption: str, shares: dict[str, float]) -> str:
    """Return the HTML of one photo. Below it, each color is as wide as its share of the pixels."""
    swatches = ""
    for color, share in shares.items():
        swatches += f"<i title='{color}' style='background: {color}; flex: {share:.4f}'></i>"
    # The photo goes into the page itself, so that the page works when it is copied alone.
    content = base64.b64encode(file.read_bytes()).decode()
    image = f"<img src='data:image/png;base64,{content}' alt='a cat'>"
    bar = f"<div class='palette'>{swatches}</div>"
    return f"<figure>{image}{bar}<figcaption>{caption}</figcaption></figure>\n"


source = Path(__file__).parent / "data/chelsea.ppm"
photo = read_ppm(source)
print(f"original: {source.stat().st_size:,} bytes")

file = Path("palette-original.png")
write_png(file, photo)
caption = f"the original: {len(set(photo.pixels())):,} colors, {file.stat().st_size:,} bytes as PNG"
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
