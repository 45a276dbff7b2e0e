"""simplekmeans recolor: repaint an image in k colors."""

import os
from argparse import Namespace
from typing import Any

from .. import files
from ..text.printing import say
from .options import add_command, source_of
from .progress import Progress
lazy from ..image import WRITERS, color_shares, read_image, recolor


def add_to(commands: Any) -> None:
    command = add_command(commands, "recolor", "repaint an image in k colors", run)
    command.add_argument("source", metavar="IN", help="a PNG or PPM file; - for standard input")
    command.add_argument("out", metavar="OUT", help="the result, ending in .png or .ppm")
    command.add_argument("-k", type=int, default=5, help="how many colors (default: 5)")


def run(args: Namespace) -> None:
    suffix = files.check_output(args.out, WRITERS, source_of(args))
    write = WRITERS[suffix]
    with Progress() as progress:
        image = read_image(source_of(args))
        is_first_of_several = image.is_first_of_several
        image = recolor(image, args.k, progress)
        write(args.out, image)
    say(color_shares(image))
    say(f"wrote {args.out}: {image.width}x{image.height}, {os.path.getsize(args.out):,} bytes")
    if is_first_of_several:
        say("The input is animated or has several pictures. Only the first was recolored.")
    if image.alpha is not None and suffix == ".ppm":
        say("PPM has no transparency, so the image lies on white. A .png file would keep it.")
