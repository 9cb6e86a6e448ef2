"""Reads Quick, Draw! files, varies the drawings, and renders them with the program's own code."""

import ctypes
import csv
import gzip
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[2]
# These words of the data set are more drawings of another.
SAME_THING = {"mug": "cup", "school bus": "bus", "cake": "birthday cake"}
# The drawings whose key leaves no remainder are never trained on.
HELD_OUT_EVERY = 9
SIZE, CHANNELS = 32, 4
DOT = np.dtype([("x", "f4"), ("y", "f4"), ("begins_line", "?")], align=True)

Floats: TypeAlias = NDArray[np.float32]


@dataclass
class Drawing:
    thing: str
    points: Floats
    # The stroke that each point belongs to.
    strokes: NDArray[np.intp]
    is_held_out: bool


def known_things() -> list[str]:
    with (ROOT / "content/concepts.tsv").open(encoding="utf-8") as table:
        return sorted({row["drawing"] for row in csv.DictReader(table, delimiter="\t") if row["drawing"]})


def read_drawings(folder: Path, things: list[str], most_per_word: int) -> list[Drawing]:
    drawings = []
    counts: dict[str, int] = {}
    for path in sorted(folder.glob("*.ndjson*")):
        with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as lines:
            for record in map(json.loads, lines):
                word = record["word"]
                counts[word] = counts.get(word, 0) + 1
                thing = SAME_THING.get(word, word)
                if thing in things and counts[word] <= most_per_word:
                    strokes = [np.array(stroke[:2], np.float32).T for stroke in record["drawing"]]
                    numbers = np.repeat(np.arange(len(strokes)), [len(stroke) for stroke in strokes])
                    is_held_out = int(record["key_id"]) // 4096 % HELD_OUT_EVERY == 0
                    drawings.append(Drawing(thing, np.concatenate(strokes), numbers, is_held_out))
    return drawings


def unfinished(drawing: Drawing, share: float) -> Drawing:
    """The drawing as it was when that share of its ink was down."""
    pieces = np.hypot(*np.diff(drawing.points, axis=0).T) * (np.diff(drawing.strokes) == 0)
    lengths = np.cumsum(pieces)
    count = int(np.searchsorted(lengths, share * pieces.sum())) + 2
    return Drawing(drawing.thing, drawing.points[:count], drawing.strokes[:count], drawing.is_held_out)


def varied(drawing: Drawing, random: np.random.Generator) -> Drawing:
    """The drawing by another hand: mirrored, tilted, stretched, bent, and at times unfinished."""
    if random.random() < 0.15:
        drawing = unfinished(drawing, random.uniform(0.4, 0.95))
    noise = random.standard_normal(15).astype(np.float32)
    tilt, mirror = 0.11 * noise[0], np.sign(noise[1])
    matrix = np.array([[mirror, tilt], [-tilt * mirror, 1]], np.float32)
    matrix += noise[2:6].reshape(2, 2) * np.array([[0.12, 0.06], [0.06, 0.12]], np.float32)
    points = drawing.points + 7 * np.sin(drawing.points @ noise[6:10].reshape(2, 2) / 75 + 3 * noise[10:12])
    points += 2.5 * random.standard_normal((drawing.strokes[-1] + 1, 2), np.float32)[drawing.strokes]
    kept = drawing.strokes != random.integers(2, 20)
    return Drawing(drawing.thing, (points @ matrix)[kept], drawing.strokes[kept], drawing.is_held_out)


class Renderer:
    def __init__(self) -> None:
        source = ROOT / "server/games/activity/computer/raster.c"
        with tempfile.TemporaryDirectory() as folder:
            library = f"{folder}/raster.so"
            flags = ["-O3", "-shared", "-fPIC", f"-I{ROOT}/server"]
            subprocess.run(["cc", *flags, source, "-lm", "-o", library], check=True)
            self.draw = ctypes.CDLL(library).raster_draw
        self.draw.argtypes = [ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p]

    def render(self, drawings: list[Drawing]) -> Floats:
        rasters = np.empty((len(drawings), SIZE, SIZE, CHANNELS), np.float32)
        for drawing, raster in zip(drawings, rasters, strict=True):
            dots = np.zeros(len(drawing.points), DOT)
            dots["x"], dots["y"] = drawing.points.T
            dots["begins_line"][1:] = drawing.strokes[1:] != drawing.strokes[:-1]
            self.draw(dots.ctypes.data, len(dots), raster.ctypes.data)
        return rasters
