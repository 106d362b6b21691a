"""Excel's binary xlsb."""

import io
import re
from collections.abc import Iterator, Sequence
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from xlrate.model import Place
from xlrate.readers.containers import limits
from xlrate.readers.containers.grids.building import RowBuilder, cell_of, error_cell
from xlrate.readers.containers.grids.grid import Book, Cell

_ROW_RECORD = 0
_VALUE_RECORDS = range(2, 12)


def read_xlsb(archive: ZipFile, data: bytes, file: str) -> Book:
    _check_extent(archive, Place(file))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    builder = RowBuilder(file)
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            builder.start_sheet(sheet.name, hidden=sheet.visible != SheetVisibleEnum.Visible)
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            rows: Sequence[Sequence[object]] = cells.to_python(skip_empty_area=False, preserve_errors=True)
            for index, row in enumerate(rows):
                builder.put_row(index, list(map(_cell, row)))
    return Book(file, tuple(builder.grids))


def _cell(value: object) -> Cell:
    return error_cell(value.value) if isinstance(value, CellError) else cell_of(value)


def _check_extent(archive: ZipFile, place: Place) -> None:
    """calamine takes memory for the whole rectangle around a sheet's cells, and aborts if there is none."""
    parts = [part for part in archive.infolist() if part.filename.lower().endswith((".bin", ".rels"))]
    unpacked = sum(part.file_size for part in parts)
    limits.check_size(unpacked, limits.WORKBOOK_PART_BYTES, place, "The workbook unpacks to")
    for part in parts:
        with archive.open(part) as stream:
            content = stream.read(part.file_size + 1)  # fails if the stated size is a lie
        if not re.search(r"sheets.[^/\\]*\.bin$", part.filename, re.I):
            continue
        row = rows = columns = 0
        for kind, body in _records(content):
            if kind == _ROW_RECORD:
                row = _number(body)
            elif kind in _VALUE_RECORDS:
                rows, columns = max(rows, row + 1), max(columns, _number(body) + 1)
        if rows * columns > limits.CELLS:
            raise limits.past_limit("A sheet spans", limits.CELLS, "cells", place)


def _records(content: bytes) -> Iterator[tuple[int, bytes]]:
    """Each record's kind and body. A row's or a cell's starts with its index."""
    offset = 0
    while offset < len(content):
        kind, offset = _short_number(content, offset, 2)
        size, offset = _short_number(content, offset, 4)
        yield kind, content[offset : offset + size]
        offset += size


def _number(data: bytes) -> int:
    return int.from_bytes(data[:4], "little")


def _short_number(content: bytes, offset: int, longest: int) -> tuple[int, int]:
    number = 0
    for index in range(longest):
        number |= (content[offset + index] & 0x7F) << (7 * index)
        if content[offset + index] < 0x80:
            break
    return number, offset + index + 1
