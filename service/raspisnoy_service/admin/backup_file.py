"""The backup file, format 1: gzipped lines.

A header in JSON; for each table a heading in JSON, its rows as PostgreSQL's COPY text and the line `\\.`;
and a last line that says it is the last.
"""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import IO, TypeVar

import msgspec
from msgspec import Struct

from ..failures import Failure

FORMAT = 1
MAX_LINE = 2**20

_END_OF_ROWS = b"\\.\n"
_CHUNK = 2**17

T = TypeVar("T")


class Stamp(Struct, tag="raspisnoy_backup"):
    """What the header of any later format will still hold."""

    format: int


class Header(Stamp, tag="raspisnoy_backup"):
    schema: int
    taken_at: datetime


class Heading(Struct, tag="table"):
    name: str
    columns: list[str]


class End(Struct, tag="end"):
    pass


def write(file: IO[bytes], header: Header, tables: Iterable[tuple[Heading, Iterable[bytes]]]) -> None:
    packed = gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=3)
    with io.BufferedWriter(packed, _CHUNK) as lines:
        lines.write(msgspec.json.encode(header) + b"\n")
        for heading, rows in tables:
            lines.write(msgspec.json.encode(heading) + b"\n")
            lines.writelines(rows)
            lines.write(_END_OF_ROWS)
        lines.write(msgspec.json.encode(End()) + b"\n")


class Reader:
    """Nothing read is to be trusted until `tables` has run out, for gzip's checksum comes last."""

    def __init__(self, file: IO[bytes]) -> None:
        self._lines = gzip.GzipFile(fileobj=file, mode="rb")
        try:
            first = self._line()
            stamp = _decode(first, Stamp)
        except Failure:
            raise Failure("this is not a file that `raspisnoy backup` wrote") from None
        if stamp.format != FORMAT:
            raise Failure(f"the backup has format {stamp.format}, not {FORMAT}: upgrade raspisnoy")
        self.header = _decode(first, Header)

    def tables(self) -> Iterator[tuple[Heading, Iterator[bytes]]]:
        while isinstance(heading := _decode(self._line(), Heading | End), Heading):  # type: ignore[arg-type]
            yield heading, self._rows()
        if self._line():
            raise damaged("something follows its end")

    def _rows(self) -> Iterator[bytes]:
        """Many rows at a time."""
        chunk = bytearray()
        while (line := self._line()) != _END_OF_ROWS:
            if not line.endswith(b"\n"):
                raise damaged("a table is cut short")
            chunk += line
            if len(chunk) >= _CHUNK:
                yield bytes(chunk)
                chunk.clear()
        yield bytes(chunk)

    def _line(self) -> bytes:
        try:
            return self._lines.readline(MAX_LINE)
        except EOFError:
            raise damaged("it is cut short") from None
        except (gzip.BadGzipFile, zlib.error):
            raise damaged("it fails its checksum") from None
        except OSError as error:
            raise Failure(f"cannot read the backup: {error.strerror}") from None


def damaged(how: str) -> Failure:
    return Failure(f"the backup is damaged: {how}; nothing was restored")


def _decode(line: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except (ValueError, RecursionError):
        raise damaged("a heading cannot be read" if line else "it is cut short") from None
