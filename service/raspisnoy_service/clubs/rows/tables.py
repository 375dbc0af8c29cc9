"""A club's tables, and what the service's own role may do with each."""

CLUB_GAME_TABLES = ("club_games", "club_seats", "club_feed", "club_results")
"""What a club keeps of each of its games."""
CLUB_TABLES = (
    "clubs",
    "club_events",
    "club_names",
    "club_credentials",
    "members",
    "club_payments",
    "club_marks",
    "club_seasons",
    *CLUB_GAME_TABLES,
    "standings",
)
"""The tables that are keyed by `club_id` first."""

CLUB_RIGHTS = {
    "SELECT, INSERT": ("club_events",),
    "SELECT, INSERT, UPDATE": ("clubs", "members", "club_payments", "club_marks", "club_games", "standings"),
    "SELECT, INSERT, DELETE": ("club_seats", "club_feed"),
    "SELECT, INSERT, UPDATE, DELETE": ("club_names", "club_credentials", "club_seasons", "club_results"),
}
