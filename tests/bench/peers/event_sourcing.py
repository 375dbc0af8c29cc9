"""The `eventsourcing` library saving one event a move. Aggregates stay in memory, and no rule is checked."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Table(Aggregate):
    def __init__(self):
        self.moves = 0

    @event("CardPlayed")
    def play(self, seat, card):
        self.moves += 1


class Club:
    def __init__(self, database, threads, db_functions, games):
        settings = {
            "PERSISTENCE_MODULE": "eventsourcing.postgres",
            "POSTGRES_POOL_SIZE": str(threads),
            "POSTGRES_ENABLE_DB_FUNCTIONS": "yes" if db_functions else "no",
        }
        self.app = Application(
            settings | {f"POSTGRES_{key.upper()}": value for key, value in database.items()}
        )
        self.app.factory.datastore.pool.wait()
        self.threads = ThreadPoolExecutor(threads)
        self.tables = [Table() for _ in range(games)]
        self.app.save(*self.tables)

    def play(self, moves):
        def at(table):
            for move in range(moves):
                table.play(move % 4, "9H")
                self.app.save(table)

        list(self.threads.map(at, self.tables))

    def close(self):
        """The number of moves that the database holds."""
        stored = sum(self.app.repository.get(table.id).moves for table in self.tables)
        self.threads.shutdown()
        self.app.close()
        return stored


if __name__ == "__main__":
    for line in sys.stdin:
        match json.loads(line):
            case {"open": options}:
                club, answer = Club(**options), None
            case {"play": moves}:
                answer = club.play(moves)
            case {"close": _}:
                answer = club.close()
        print(json.dumps(answer), flush=True)
