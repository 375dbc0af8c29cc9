"""A club's controllers, in the spec's order."""

from litestar import Controller

from . import clubs, feed, games, members, standings

CLUB_CONTROLLERS: list[type[Controller]] = [
    clubs.ClubsController,
    members.MembersController,
    games.ClubGamesController,
    standings.StandingsController,
    feed.ClubFeedController,
]
