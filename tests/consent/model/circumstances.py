"""What happens to a table from outside: time, backups, restores and purges."""

import io
from copy import deepcopy

from psycopg import sql

from raspisnoy_service.admin import backup
from raspisnoy_service.admin.backup_file import Reader
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.admin.purge import purge
from tests.consent.world import Step
from tests.waiting import DAY, pass_time


def time_passes(world):
    game = world.some_game()
    for seconds in world.chance.choice(([125], [125], [DAY + 1], [DAY + 1], [DAY + 1] * 5)):
        wait(world, game, seconds)


def wait(world, game, seconds):
    game.waited += seconds
    pass_time(world.sql, game.id, lambda: world.view(game), seconds)
    world.happened(Step("time", f"{seconds} s at {game.id}"))


def the_operator_backs_up_or_restores(world):
    with connect(world.database_url) as connection:
        if world.backup is None:
            file = io.BytesIO()
            backup.back_up(connection, file)
            world.backup = file.getvalue(), deepcopy(world.games)
            return
        with connection.transaction():
            empty(connection)
            backup.restore(connection, Reader(io.BytesIO(world.backup[0])))
    world.games, world.backup = world.backup[1], None
    for game in world.games:
        game.hands.clear()
        game.may_have_been_seen = game.terms["cards"] == "dealt"
    world.happened(Step("restore", "the backup"))


def empty(connection):
    """Inside a transaction. The service stays up, as it may when its database is swapped under it."""
    connection.execute(
        "SET LOCAL session_replication_role = replica"
    )  # past the triggers that guard the logs
    for table in map(sql.Identifier, backup.KEPT):
        connection.execute(sql.SQL("DELETE FROM {}").format(table))


def the_operator_purges(world):
    if over := [game for game in world.games[:-1] if world.view(game)["status"] in ("finished", "abandoned")]:
        game = world.chance.choice(over)
        with connect(world.database_url) as connection:
            purge(connection, game.id)
        world.games.remove(game)
        world.happened(Step("purge", game.id))


STEPS = {time_passes: 2, the_operator_backs_up_or_restores: 1.2, the_operator_purges: 0.5}
