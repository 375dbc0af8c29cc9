"""An entry of a club's log as a stored row, and back."""

from collections.abc import Iterable
from typing import Any, cast

import msgspec

from raspisnoy_domain.club.entries import Entry

from ... import times
from ...rows.encoding import as_json

COLUMNS = "seq, at, type, asked_by, subject, rules, facts"


def row_of(entry: Entry) -> dict[str, Any]:
    facts = msgspec.to_builtins(entry)
    row = {name: facts.pop(name) for name in ("seq", "at", "type")}
    return row | {"asked_by": facts.pop("by"), "facts": as_json(facts)}


def entry_of(row: Iterable[Any]) -> Entry:
    seq, at, kind, by, subject, rules, facts = row
    if facts:
        fields = msgspec.json.decode(facts)
    else:  # written before there was a column for them all
        fields = {"member": subject, "kind": subject, "rules": rules and msgspec.json.decode(rules)}
        fields["by_member"] = subject if by == "member" else None
    fields |= {"seq": seq, "at": times.text(at), "type": kind, "by": by}
    return cast(Entry, msgspec.convert(fields, Entry, str_keys=True))
