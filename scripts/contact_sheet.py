"""Render the game's pictures on one labelled sheet, each large and as small as it is played.

python scripts/contact_sheet.py sheet.png
python scripts/contact_sheet.py dragons.png "*/*dragon*.svg" --size 300
"""

import argparse
import base64
import html
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ART = Path(__file__).resolve().parent.parent / "src" / "dragontable" / "web" / "art"
SMALL_SIZES = (44, 16)
STYLE = """
body { display: flex; flex-wrap: wrap; gap: 6px; margin: 6px; background: #b57d4b; }
figure { margin: 0; padding: 6px; border-radius: 10px; background: #fff6e0; text-align: center; }
figcaption { font: 12px sans-serif; color: #4a2c20; }
img { margin: 2px; vertical-align: middle; }
"""


def figure(picture: Path, size: int) -> str:
    """Show one picture at every size, through <img> as the game does."""
    source = "data:image/svg+xml;base64," + base64.b64encode(picture.read_bytes()).decode()
    label = html.escape(picture.stem)
    large, *small = (
        f'<img src="{source}" height="{height}" alt="{label}">' for height in (size, *SMALL_SIZES)
    )
    return f"<figure>{large}<br>{''.join(small)}<figcaption>{label}</figcaption></figure>"


def render(pictures: list[Path], output: Path, size: int, width: int) -> None:
    """Write the sheet, in rows at most `width` pixels wide."""
    figures = "".join(figure(picture, size) for picture in pictures)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": width, "height": size})
        page.set_content(f"<!doctype html><style>{STYLE}</style>{figures}")
        page.screenshot(path=output, full_page=True)
        browser.close()


def main() -> None:
    """Render the sheet that the command line asks for."""
    parser = argparse.ArgumentParser(description="Render a contact sheet of the game's pictures.")
    parser.add_argument("output", type=Path, help="the PNG file to write")
    parser.add_argument("patterns", nargs="*", default=["*/*.svg"], help="globs in the art folder")
    parser.add_argument("--size", type=int, default=180, help="a large picture's height in pixels")
    parser.add_argument("--width", type=int, default=1640, help="the sheet's width in pixels")
    args = parser.parse_args()
    pictures: list[Path] = []
    for pattern in args.patterns:
        matches = sorted(ART.glob(pattern))
        if not matches:
            parser.error(f"no picture in {ART} matches {pattern!r}")
        pictures += matches
    render(pictures, args.output, args.size, args.width)


if __name__ == "__main__":
    main()
