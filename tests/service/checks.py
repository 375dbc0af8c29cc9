"""What every error reply must be."""


def problem(reply, status, code):
    assert (reply.status_code, reply.headers["content-type"]) == (status, "application/problem+json"), (
        reply.text
    )
    document = reply.json()
    assert (document["status"], document["code"]) == (status, code)
    assert document["detail"]
    return document
