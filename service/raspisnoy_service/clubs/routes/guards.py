"""Who may call a club's routes, and which member their path may name."""

import re
from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from raspisnoy_domain.club.refusal import ClubRefusal

from ...api.caller import Caller
from ...api.guards import Guard
from ...api.idempotency import Once
from ...api.problems import ApiError, invalid, not_found
from ...engine.errors import NoSuchClub
from ...engine.tokens import GAME_ID_PATTERN
from ..store.clubs import ClubRole, read_access, read_members

CLUBS = "/v1/clubs"
CLUB = CLUBS + "/{id:str}"

MemberId: TypeAlias = Annotated[str, Meta(pattern=GAME_ID_PATTERN)]


def _id(name: str, words: str, example: str) -> dict[str, Any]:
    schema = {"type": "string", "pattern": GAME_ID_PATTERN}
    return {"name": name, "description": words, "schema": schema, "example": example}


class ClubToken(Guard):
    """Lets in these kinds of the club's token. That of a member with the admin's rights counts as the admin's too.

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
        elif caller.access.role not in self.kinds and not (caller.access.admin and "admin" in self.kinds):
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
        if self.own and not access.admin and access.member != member:
            raise ApiError("forbidden")


class Named(Guard):
    """The path has an id, of a game or a payment. Whether the club has that is for the route to find."""

    errors = ("not_found",)

    def __init__(self, name: str, words: str, example: str) -> None:
        self._name = name
        self.parameter = _id(name, words, example)

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        if not re.fullmatch(GAME_ID_PATTERN, path[self._name]):
            raise ClubRefusal("not_found", f"no_{self._name}")


class SeatNumber(Guard):
    """The path has a seat's number. Whether the game has that seat is for the route to find."""

    errors = ("invalid_request",)

    def __init__(self) -> None:
        schema = {"type": "integer", "minimum": 0}
        self.parameter = {"name": "seat", "description": "A seat, from 0.", "schema": schema, "example": 2}

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        if not re.fullmatch(r"[0-9]{1,9}", path["seat"]):
            raise invalid("whole_number", "seat", name="seat")
        path["seat"] = int(path["seat"])


ADMIN = ClubToken("admin")
ANY_CLUB_TOKEN = ClubToken("watch", "invite", "admin", "member")
THAT_MEMBER_OR_ADMIN = [ClubToken("admin", "member"), NamedMember(own=True)]
