"""Packs clips into a PNG, and describes it in Aseprite's JSON "array" format."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from tools.art.pen import PIXELS_PER_UNIT, Drawing, Pixels, render

COLUMNS = 8
STILL_MS = 100
LARGEST_FRAME = 288


@dataclass(frozen=True)
class Clip:
    name: str
    drawings: Sequence[Drawing]
    durations_ms: Sequence[int]
    # One-frame tags inside the clip, by frame index: the game acts when it reaches them.
    events: Mapping[str, int] = field(default_factory=dict)


def still(name: str, drawing: Drawing) -> Clip:
    return Clip(name, [drawing], [STILL_MS])


def steady(name: str, drawings: Iterable[Drawing], frame_ms: int) -> Clip:
    frames = list(drawings)
    return Clip(name, frames, [frame_ms] * len(frames))


@dataclass(frozen=True)
class Sheet:
    name: str
    clips: Sequence[Clip]
    # In pixels. Without it, frames are as small as they can be with the pivot at their centre.
    frame_size: tuple[int, int] | None = None
    # Named points, in world units from the pivot.
    slices: Mapping[str, complex] = field(default_factory=dict)


def write_sheet(sheet: Sheet, folder: Path) -> None:
    frames = render_frames(sheet)
    height, width, _ = frames[0].shape
    description = describe(sheet, width, height)
    size = description["meta"]["size"]
    image = np.zeros((size["h"], size["w"], 4), dtype=np.uint8)
    for pixels, entry in zip(frames, description["frames"], strict=True):
        x, y = entry["frame"]["x"], entry["frame"]["y"]
        image[y : y + height, x : x + width] = pixels
    save_png(image, folder / f"{sheet.name}.png")
    (folder / f"{sheet.name}.json").write_bytes(_to_json(description).encode())


def save_png(image: Pixels, path: Path) -> None:
    height, width, _ = image.shape
    pygame.image.save(pygame.image.frombytes(image.tobytes(), (width, height), "RGBA"), path)


def render_frames(sheet: Sheet) -> list[Pixels]:
    size = sheet.frame_size or (LARGEST_FRAME, LARGEST_FRAME)
    frames = [render(drawing, *size) for clip in sheet.clips for drawing in clip.drawings]
    if sheet.frame_size:
        return frames
    painted = np.any([frame[..., 3] for frame in frames], axis=0)
    rows, columns = (_centred_span(indices) for indices in np.nonzero(painted))
    return [frame[rows, columns] for frame in frames]


def _centred_span(indices: np.ndarray[Any, Any]) -> slice:
    centre = LARGEST_FRAME // 2
    reach = max(centre - int(indices.min()), int(indices.max()) + 1 - centre)
    # A clear border keeps rotation smooth; a multiple of four still centres at half size.
    half = math.ceil((reach + 1) / 4) * 4
    if half > centre:
        raise ValueError(f"a drawing does not fit in {LARGEST_FRAME} pixels")
    return slice(centre - half, centre + half)


def describe(sheet: Sheet, width: int, height: int) -> dict[str, Any]:
    """The sheet's JSON, for frames of the given size."""
    frames: list[dict[str, Any]] = []
    tags = []
    for clip in sheet.clips:
        first = len(frames)
        for index, (_, duration) in enumerate(zip(clip.drawings, clip.durations_ms, strict=True)):
            frames.append(_frame(f"{clip.name} {index}", len(frames), width, height, duration))
        tags.append(_tag(clip.name, first, len(frames) - 1))
        tags += [_tag(name, first + index, first + index) for name, index in clip.events.items()]

    centre = complex(width, height) / 2
    slices = [_slice(name, centre + at * PIXELS_PER_UNIT) for name, at in sheet.slices.items()]
    size = {"w": min(len(frames), COLUMNS) * width, "h": math.ceil(len(frames) / COLUMNS) * height}
    meta = {"image": f"{sheet.name}.png", "size": size, "frameTags": tags, "slices": slices}
    return {"frames": frames, "meta": meta}


def _frame(name: str, index: int, width: int, height: int, duration_ms: int) -> dict[str, Any]:
    row, column = divmod(index, COLUMNS)
    size = {"w": width, "h": height}
    return {
        "filename": name,
        "frame": {"x": column * width, "y": row * height, **size},
        "rotated": False,
        "trimmed": False,
        "spriteSourceSize": {"x": 0, "y": 0, **size},
        "sourceSize": size,
        "duration": duration_ms,
    }


def _tag(name: str, first: int, last: int) -> dict[str, Any]:
    return {"name": name, "from": first, "to": last, "direction": "forward"}


def _slice(name: str, pixel: complex) -> dict[str, Any]:
    bounds = {"x": round(pixel.real), "y": round(pixel.imag), "w": 1, "h": 1}
    return {"name": name, "keys": [{"frame": 0, "bounds": bounds}]}


def _to_json(value: object, indent: str = "") -> str:
    """JSON with each item of a list on one line, so that a diff shows which frame changed."""
    inner = indent + "  "
    if isinstance(value, list) and value:
        items = ",\n".join(inner + json.dumps(item) for item in value)
        return f"[\n{items}\n{indent}]"
    if isinstance(value, dict) and any(isinstance(item, list) for item in value.values()):
        items = ",\n".join(f'{inner}"{key}": {_to_json(value[key], inner)}' for key in value)
        return f"{{\n{items}\n{indent}}}" + ("" if indent else "\n")
    return json.dumps(value)
