"""Sharding the tables over a Citus cluster."""

from psycopg import sql

from ..failures import Failure
from .connection import Connection, transaction
from .schema import CLUB_TABLES, GAME_TABLES

# A receipt is looked up before its game is known. Left on the coordinator, it would not commit as one with its
# game: Citus uses two-phase commit only between shards. A webhook is a game's or a club's, and is joined with neither.
_APART = {"receipts": "fingerprint", "webhooks": "subject"}
_SHARDED_BY = dict.fromkeys(GAME_TABLES, "game_id") | dict.fromkeys(CLUB_TABLES, "club_id") | _APART


def has_citus(connection: Connection) -> bool:
    return connection.execute("SELECT FROM pg_extension WHERE extname = 'citus'").rowcount > 0


def distribute(connection: Connection, shards: int) -> list[str]:
    """All or nothing. Returns the tables that were not distributed before."""
    if not has_citus(connection):
        raise Failure(
            "this database has no Citus: run CREATE EXTENSION citus on the coordinator and the workers"
        )
    with transaction(connection):
        # Citus calls every trigger unsafe, since it runs on the shard. Ours read nothing but their own row.
        connection.execute("SET LOCAL citus.enable_unsafe_triggers = on")
        connection.execute("SET LOCAL citus.multi_shard_modify_mode = sequential")
        connection.execute(sql.SQL("SET LOCAL citus.shard_count = {}").format(shards))
        done = {name for (name,) in connection.execute("SELECT logicalrelid::text FROM pg_dist_partition")}
        pending = [table for table in _SHARDED_BY if table not in done]
        for table in pending:
            first = "clubs" if table in CLUB_TABLES else "games"
            beside = "none" if table in (first, *_APART) else first
            connection.execute(
                "SELECT create_distributed_table(%s, %s, colocate_with => %s)",
                [table, _SHARDED_BY[table], beside],
            )
            _drop_coordinators_copy(connection, table)
    return pending


def _drop_coordinators_copy(connection: Connection, table: str) -> None:
    """Citus keeps the rows that it has copied, out of reach of a purge or the erasure of a name."""
    is_log, name = table.endswith("events"), sql.Identifier(table)
    if is_log:
        connection.execute(sql.SQL("ALTER TABLE {} DISABLE TRIGGER events_are_kept").format(name))
    connection.execute("SELECT truncate_local_data_after_distributing_table(%s)", [table])
    if is_log:
        connection.execute(sql.SQL("ALTER TABLE {} ENABLE TRIGGER events_are_kept").format(name))
