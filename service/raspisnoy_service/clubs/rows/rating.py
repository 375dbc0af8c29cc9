"""Rating a club's games, from the first that waits for it: among all games, and among those of each label."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from raspisnoy_projections.club.ratings import Placing, Skill, rate

from ...rows.encoding import as_json
from .fetching import Fetcher

_STEP = 200
"""Members' results, and with them any others of the same millisecond."""

_WAITING = "SELECT recounts, unrated_from FROM clubs WHERE club_id = $1 AND unrated_from IS NOT NULL"
_REST = f"""(
    SELECT min(finished_at) FROM club_results WHERE club_id = $1 AND finished_at > (
        SELECT finished_at FROM club_results WHERE club_id = $1 AND finished_at >= $2
        ORDER BY finished_at OFFSET {_STEP} LIMIT 1
    )
)"""
_EARLIER = """LATERAL (
    SELECT {} FROM club_results e WHERE e.club_id = $1 AND e.member_id = r.member_id AND e.finished_at < $2 {}
    ORDER BY e.finished_at DESC, e.game_id DESC LIMIT 1
)"""
_NEXT_RESULTS = f"""
    SELECT r.game_id, r.member_id, r.place, r.label, ever.*, lately.*, {_REST}
    FROM club_results r
    LEFT JOIN {_EARLIER.format("mu, sigma", "")} ever ON true
    LEFT JOIN {_EARLIER.format("season_mu, season_sigma", "AND e.label = r.label")} lately ON true
    WHERE r.club_id = $1 AND r.finished_at >= $2 AND r.finished_at < coalesce({_REST}, 'infinity')
    ORDER BY r.finished_at, r.game_id
"""
_STORE = "SELECT store_ratings($1, $2, $3, $4, $5)"


class _Result(NamedTuple):
    """With its member's skills as they were before this step."""

    game_id: str
    member_id: str
    place: int
    label: str | None
    mu: float | None
    sigma: float
    season_mu: float | None
    season_sigma: float
    rest_from: datetime | None


async def rate_some(database: Fetcher, club: str) -> bool:
    """Whether more games may wait."""
    for recounts, since in await database.fetch(_WAITING, club):
        results = [_Result(*row) for row in await database.fetch(_NEXT_RESULTS, club, since)]
        rest, ratings = results[0].rest_from if results else None, as_json(_rated(results))
        [(stored,)] = await database.fetch(_STORE, club, recounts, since, rest, ratings, purpose="write")
        return rest is not None or not stored
    return False


def _rated(results: Sequence[_Result]) -> list[dict[str, Any]]:
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    by_label = defaultdict(list)
    for each in results:
        rows[each[:2]] = {"game_id": each.game_id, "member_id": each.member_id, "label": each.label}
        if each.label:
            by_label[each.label].append(each._replace(mu=each.season_mu, sigma=each.season_sigma))
    for prefix, games in (("", results), *(("season_", games) for games in by_label.values())):
        before = {each.member_id: Skill(each.mu, each.sigma) for each in games if each.mu is not None}
        for new in rate([Placing(*each[:3]) for each in games], before):
            rows[new.game_id, new.member_id] |= {f"{prefix}mu": new.mu, f"{prefix}sigma": new.sigma}
    return list(rows.values())
