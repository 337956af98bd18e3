"""Whether reading a pasted list takes time in step with its length, whatever its shape."""

from timeit import repeat

from pig.class_game.names import read_names
from pig.class_game.paste import LONGEST_TEXT
from pig.class_game.totals import read_totals
from pig.screens.classroom.pasting import PasteField

PIECES = ["a", "1", " ", "\t", ",", '"', "a\t", "name\t", "1 ", "a1", "1.", "#A", "张三 ", "a@"]
SHAPES = {
    "alone": lambda piece, size: (piece * size)[:size],
    "under a short line": lambda piece, size: ("2\n1 " + piece * size)[:size],
    "over short lines": lambda piece, size: (piece * size)[: size // 2] + "\nb" * (size // 4),
}


def seconds(read, text):
    return min(repeat(lambda: PasteField(read).fill(text), number=1, repeat=5))


def run(_launch, _site):
    for read in (read_names, read_totals):
        growths, times = {}, []
        for name, shape in SHAPES.items():
            for piece in PIECES:
                times.append(seconds(read, shape(piece, LONGEST_TEXT)))
                growths[piece, name] = times[-1] / seconds(read, shape(piece, LONGEST_TEXT // 4))
        worst = max(growths, key=growths.get)
        print(
            f"{read.__name__}: 4 times the text takes at most {growths[worst]:.1f} times as long "
            f"({worst[0]!r} {worst[1]}), and never over {max(times) * 1000:.0f} ms"
        )
