"""What does each extra bit a pixel buy? The photo in 4, 8, 16 and 32 colors, side by side."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans.image import color_shares, read_ppm, recolor, rms_error, write_png

source = Path(__file__).parent / "data/chelsea.ppm"
photo = read_ppm(source)
print(f"original: {source.stat().st_size:,} bytes")

write_png("palette-original.png", photo)
figures: list[tuple[str, str, dict[str, float]]] = [("palette-original.png", "the original", {})]
for k in (4, 8, 16, 32):
    result = recolor(photo, k)
    out = Path(f"palette-{k}.png")
    write_png(out, result)
    caption = f"k = {k:2}: error {rms_error(photo, result):4.1f}, {out.stat().st_size:,} bytes"
    print(caption)
    figures.append((out.name, caption, color_shares(result)))

page = "<!DOCTYPE html><meta name='viewport' content='width=device-width, initial-scale=1'>"
page += "<title>Palettes</title><body style='font: 20px sans-serif; display: grid; gap: 16px;"
page += " grid-template-columns: repeat(auto-fill, minmax(max(320px, 30%), 1fr))'>\n"
for name, caption, shares in figures:
    page += f"<div><img src='{name}' alt='a cat' width='100%'><div style='display: flex'>"
    for code, share in shares.items():  # each swatch is as wide as its share of the pixels
        page += f"<i title='{code}' style='background: {code}; flex: {share:.4f}; height: 2em'></i>"
    page += f"</div>{caption}</div>\n"

Path("palettes.html").write_text(page, encoding="utf-8")
print("open palettes.html in a browser")
