"""One step of rating a club's games, from the first that waits for it. Both drivers run these statements."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from raspisnoy_projections.club.ratings import Placing, Skill, rate

from ...rows.encoding import as_json

_STEP = 200
"""Members' results, and with them any others of the same millisecond."""

WAITING = "SELECT recounts, unrated_from FROM clubs WHERE club_id = $1 AND unrated_from IS NOT NULL"
_REST = f"""(
    SELECT min(finished_at) FROM club_results WHERE club_id = $1 AND finished_at > (
        SELECT finished_at FROM club_results WHERE club_id = $1 AND finished_at >= $2
        ORDER BY finished_at OFFSET {_STEP} LIMIT 1
    )
)"""
NEXT_RESULTS = f"""
    SELECT r.game_id, r.member_id, r.place, earlier.mu, earlier.sigma, {_REST}
    FROM club_results r LEFT JOIN LATERAL (
        SELECT mu, sigma FROM club_results e
        WHERE e.club_id = $1 AND e.member_id = r.member_id AND e.finished_at < $2
        ORDER BY e.finished_at DESC, e.game_id DESC LIMIT 1
    ) earlier ON true
    WHERE r.club_id = $1 AND r.finished_at >= $2 AND r.finished_at < coalesce({_REST}, 'infinity')
    ORDER BY r.finished_at, r.game_id
"""
STORE = "SELECT store_ratings($1, $2, $3, $4, $5)"


def rated(rows: Sequence[Sequence[Any]]) -> tuple[datetime | None, str]:
    """From the rows of NEXT_RESULTS, the last two arguments of STORE."""
    before = {member: Skill(mu, sigma) for _, member, _, mu, sigma, _ in rows if mu is not None}
    ratings = rate([Placing(*row[:3]) for row in rows], before)
    return rows[0][5] if rows else None, as_json(ratings)
