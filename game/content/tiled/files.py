"""Opens a Tiled map or tileset."""

import json
from pathlib import Path
from xml.etree import ElementTree

from game.content.errors import ContentError
from game.content.tiled.nodes import JsonNode, Node, XmlNode

MAX_FILE_MEGABYTES = 8


def read_document(path: Path) -> Node:
    # Tiled saves either format under several endings, so the text decides which this is.
    text = _read_text(path)
    if text.lstrip().startswith("<"):
        return _parse_xml(text)
    return _parse_json(text)


def _read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise ContentError("there is no such file")
        if path.stat().st_size > MAX_FILE_MEGABYTES * 2**20:
            raise ContentError(f"is larger than the limit of {MAX_FILE_MEGABYTES} MB")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ContentError("is not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise ContentError(f"cannot be read ({error.strerror})") from error


def _parse_xml(text: str) -> XmlNode:
    try:
        return XmlNode(ElementTree.fromstring(text.lstrip()))
    except ElementTree.ParseError as error:
        raise ContentError(f"is not valid XML ({error})") from error


def _parse_json(text: str) -> JsonNode:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ContentError(f"is neither Tiled's XML nor valid JSON ({error})") from error
    if not isinstance(document, dict):
        raise ContentError("is JSON, but not a file from Tiled")
    return JsonNode(document)
