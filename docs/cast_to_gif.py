#!/usr/bin/env python3
"""Turns an asciinema v2 cast into a GIF: cast_to_gif.py IN.cast OUT.gif

Needs `pip install pyte pillow` and the DejaVu Sans Mono font.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 10, 20
FONTS = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 16) for face in ("", "-Bold")]
# Output this close together is one frame that the terminal passed on in pieces.
SAME_FRAME_SECONDS = 0.03
# Painted and not typeset, so that pixel art has no seams.
HALF_BLOCKS = {"▀": 0, "▄": CELL_HEIGHT // 2}


def photograph(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            ink, paper = ("black" if name == "default" else f"#{name}" for name in (cell.fg, cell.bg))
            if cell.reverse:
                ink, paper = paper, ink
            x, y = column * CELL_WIDTH, row * CELL_HEIGHT
            pen.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), paper)
            if cell.data in HALF_BLOCKS:
                top = y + HALF_BLOCKS[cell.data]
                pen.rectangle((x, top, x + CELL_WIDTH - 1, top + CELL_HEIGHT // 2 - 1), ink)
            elif cell.data.strip():
                pen.text((x, y), cell.data, ink, FONTS[cell.bold])
    return image


def frames(cast: Path) -> Iterator[tuple[Image.Image, float]]:
    """Each screen that stays for a while, and for how many milliseconds."""
    header, *events = map(json.loads, cast.read_text(encoding="utf-8").splitlines())
    screen = pyte.Screen(header["width"], header["height"])
    stream = pyte.Stream(screen)
    for (time, _, output), (next_time, _, _) in zip(events, events[1:]):
        stream.feed(output)
        if next_time - time > SAME_FRAME_SECONDS:
            yield photograph(screen), (next_time - time) * 1000


def shared_palette(images: Sequence[Image.Image]) -> Image.Image:
    """The commonest colours. With one palette for all, a frame stores only what changed."""
    counts: Counter[tuple[int, ...]] = Counter()
    for image in images:
        for count, colour in image.getcolors(1 << 24) or []:
            assert isinstance(colour, tuple), "the images are RGB"
            counts[colour] = max(counts[colour], count)
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour, _ in counts.most_common(255) for part in colour])
    return palette


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    images, durations = zip(*frames(Path(sys.argv[1])))
    palette = shared_palette(images)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(sys.argv[2], save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
