"""Aseprite's JSON export: where a sheet's frames are, how long they last and how they are tagged.

The server reads the same durations that the client draws, so the frame you see is the one that
fires.
"""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from game.content.clips import MAX_FRAMES, Milliseconds, WeaponTiming
from game.content.errors import ContentError
from game.content.textfile import read_text


class Box(Struct, frozen=True):
    x: int
    y: int
    w: int
    h: int


class SheetFrame(Struct, frozen=True):
    frame: Box
    duration: Milliseconds
    trimmed: bool = False


class Tag(Struct, frozen=True):
    name: str
    first: Annotated[int, Meta(ge=0)] = field(name="from")
    last: Annotated[int, Meta(ge=0)] = field(name="to")
    direction: str = "forward"


class SliceKey(Struct, frozen=True):
    bounds: Box


class Slice(Struct, frozen=True):
    name: str
    keys: Annotated[list[SliceKey], Meta(min_length=1)]


class _Meta(Struct, frozen=True):
    tags: list[Tag] = field(name="frameTags")
    slices: list[Slice] = []


class _Export(Struct, frozen=True):
    frames: list[SheetFrame] | dict[str, SheetFrame]  # Aseprite's "array" and "hash" forms.
    meta: _Meta


class Sheet:
    def __init__(self, path: Path) -> None:
        try:
            export = msgspec.json.decode(read_text(path), type=_Export)
        except msgspec.DecodeError as error:
            raise ContentError(f"{path}: not an Aseprite sheet with tags ({error})") from None
        frames = export.frames
        self.path = path
        self.frames = list(frames.values()) if isinstance(frames, dict) else frames
        self.tags = {tag.name.lower(): tag for tag in export.meta.tags}
        self.slices = {part.name.lower(): part.keys[0].bounds for part in export.meta.slices}
        self._check(export.meta.tags)

    def clip_frames(self, tag_name: str) -> list[SheetFrame]:
        if tag_name not in self.tags:
            raise ContentError(f"{self.path}: the tag {tag_name!r} is missing")
        tag = self.tags[tag_name]
        return self.frames[tag.first : tag.last + 1]

    def durations(self, tag_name: str) -> tuple[int, ...]:
        return tuple(frame.duration for frame in self.clip_frames(tag_name))

    def weapon_timing(self) -> WeaponTiming:
        if "reload" not in self.tags:
            return WeaponTiming(fire=self.durations("fire"))
        reload, notify = self.tags["reload"], self.tags.get("notify")
        if notify is None or not reload.first <= notify.first <= reload.last:
            raise ContentError(f"{self.path}: the reload clip needs a 'notify' tag on one frame")
        return WeaponTiming(
            fire=self.durations("fire"),
            reload=self.durations("reload"),
            notify_frame=notify.first - reload.first,
        )

    def _check(self, tags: list[Tag]) -> None:
        if any(frame.trimmed for frame in self.frames):
            raise ContentError(f"{self.path}: trimmed frames lose their pivot; export without Trim")
        for tag in tags:
            where = f"{self.path}, tag {tag.name!r}"
            if tag is not self.tags[tag.name.lower()]:
                raise ContentError(f"{where}: it appears twice")
            if not tag.first <= tag.last < len(self.frames):
                raise ContentError(f"{where}: it runs past the sheet's {len(self.frames)} frames")
            if tag.last - tag.first >= MAX_FRAMES:
                raise ContentError(f"{where}: more than {MAX_FRAMES} frames, which is the limit")
            if tag.direction != "forward":
                raise ContentError(f"{where}: only forward clips are supported")
