"""Tells xlrate's kinds of JSON apart."""

import json
import re
from functools import partial
from typing import Any

from xlrate.findings.catalogue.own_files import OWN_JSON
from xlrate.model import Event, InputError, Place
from xlrate.readers.containers import limits
from xlrate.readers.containers.text import decode
from xlrate.readers.formats.own.decoding import decode_at, decode_list
from xlrate.readers.formats.own.json.objects import decoders_for, finished, refusing_misfits
from xlrate.readers.formats.own.json.report import reported_event
from xlrate.readers.formats.own.version import check_format
from xlrate.readers.source import Reading, ReadOptions, Source

SCHEMA = 1
_OWN_START = re.compile(r'\s*\{\s*"(?:schema|events|audit)"\s*:')
_OWN_KEY = re.compile(r'"schema"\s*:\s*\d')


def looks_like_own_json(head: str) -> bool:
    """A script that sorts the keys moves `schema` to the end."""
    return bool(_OWN_START.match(head) or (re.match(r'\s*\{\s*"', head) and _OWN_KEY.search(head)))


def read_own_json(source: Source, options: ReadOptions) -> Reading:
    document, decoders = _document(source), decoders_for(source.place)

    def event_of(content: Any) -> Event:
        event = reported_event(content, decoders) if _is_rated(content) else decoders[Event](content)
        return finished(event, source.place)

    with refusing_misfits(source.place):
        _check_schema(decode_at("schema", decoders[int | None], document.get("schema")), source.place)
        if "standings" in document or "events" not in document:
            what = "a season" if "standings" in document else "figures"
            return Reading(findings=(OWN_JSON.at(source.place, what=what),))
        events = decode_at("events", partial(decode_list, event_of), document["events"])
    if not any(event.players for event in events):
        raise InputError("The file holds no games.", source.place, "Give a file of results.")
    return Reading.of(events)


def _is_rated(event: Any) -> bool:
    match event:
        case {"players": [{"results": _}, *_]}:
            return True
    return False


def _document(source: Source) -> Any:
    limits.check_size(source.size, limits.HELD_BYTES, source.place)
    try:
        return json.loads(decode(source.read(), source.encoding))
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else None
        message = "This JSON is damaged or cut off."
        raise InputError(message, Place(source.name, line), "Write it again from its source.") from error


def _check_schema(schema: int | None, place: Place) -> None:
    if schema is None:
        remedy = "Give a crosstable, a PGN, a TRF or a game list."
        raise InputError("This JSON is not xlrate's, and no other JSON can be read.", place, remedy)
    check_format(str(schema), SCHEMA, place)
