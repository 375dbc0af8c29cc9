"""What every error reply, and every stored game, must be."""

from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export


def problem(reply, status, code):
    assert (reply.status_code, reply.headers["content-type"]) == (status, "application/problem+json"), (
        reply.text
    )
    document = reply.json()
    assert (document["status"], document["code"]) == (status, code)
    assert document["detail"]
    return document


def sound(table):
    """Holds the stored rows against the log, and the export against the rules. Returns the audit's result."""
    report = table.read("/audit")
    assert report["findings"] == []
    assert verify(read_export(table.get("/export").content)).findings == []
    return report["result"]
