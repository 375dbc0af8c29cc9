"""Who may call a club's routes, and which member their path may name."""

import re
from typing import Any

from ...api.caller import Caller
from ...api.guards import Guard
from ...api.idempotency import Once
from ...api.problems import ApiError, not_found
from ...engine.errors import NoSuchClub
from ...engine.tokens import GAME_ID_PATTERN
from ..store.clubs import ClubRole, read_access, read_members

CLUBS = "/v1/clubs"
CLUB = CLUBS + "/{id:str}"


def _id(name: str, words: str, example: str) -> dict[str, Any]:
    schema = {"type": "string", "pattern": GAME_ID_PATTERN}
    return {"name": name, "description": words, "schema": schema, "example": example}


class ClubToken(Guard):
    """Lets in these kinds of the club's token.

    Where a request `ends_its_token`, a retry with the same `Idempotency-Key` gets in too, but only to its old reply.
    """

    def __init__(self, *kinds: ClubRole, ends_its_token: bool = False) -> None:
        self.kinds, self._ends_its_token = kinds, ends_its_token
        self.errors = ("unauthorized", "not_found") + ("forbidden",) * ("watch" not in kinds)
        self.security = tuple(f"{kind}Token" for kind in kinds)
        self.parameter = _id("id", "The club's id.", "Kq7Lm2Zx9Tb")

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        if caller.digest and re.fullmatch(GAME_ID_PATTERN, path["id"]):
            caller.access = await read_access(caller.engine.database, path["id"], caller.digest)
        if caller.access is None:
            assert caller.contract
            if not (
                self._ends_its_token and await Once(caller, caller.contract.path.format(**path)).answered()
            ):
                raise NoSuchClub
        elif caller.access.role not in self.kinds:
            raise ApiError("forbidden")


class NamedMember(Guard):
    """The path names one of the club's members, present or past. With `own`, a member's token is good only for them."""

    def __init__(self, *, own: bool) -> None:
        self.own = own
        self.errors = ("not_found",) + ("forbidden",) * own
        self.parameter = _id("member", "A member's id.", "8hVw3RnY5cD")

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        access, member = caller.access, path["member"]
        if access is None:
            return  # a retry: see ClubToken
        well_formed = re.fullmatch(GAME_ID_PATTERN, member)
        if not (well_formed and await read_members(caller.engine.database, access.club, [member])):
            raise not_found("member")
        if self.own and access.member not in (None, member):
            raise ApiError("forbidden")


ANY_CLUB_TOKEN = ClubToken("watch", "invite", "admin", "member")
THAT_MEMBER_OR_ADMIN = [ClubToken("admin", "member"), NamedMember(own=True)]
