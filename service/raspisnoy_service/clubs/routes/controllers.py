"""A club's controllers, in the spec's order."""

from litestar import Controller

from . import books, clubs, export, feed, games, members, record, seasons, standings, waiting

CLUB_CONTROLLERS: list[type[Controller]] = [
    clubs.ClubsController,
    members.MembersController,
    games.ClubGamesController,
    waiting.WaitingController,
    export.ClubExportController,
    standings.StandingsController,
    books.BooksController,
    record.RecordController,
    seasons.SeasonsController,
    feed.ClubFeedController,
]
