"""Bugs planted on purpose, each in a temporary copy of the service, to show that the harness can fail."""

from dataclasses import dataclass

from . import nemesis
from .run import Plan


@dataclass(frozen=True)
class Mutant:
    file: str
    sound: str
    broken: str
    breaks: tuple[str, ...]
    """It counts as caught by a finding under one of these rules. Which comes first, and ends the run, varies."""
    needs: tuple = ()
    """The faults that bring it out."""
    club_share: float = 0

    def apply(self, package):
        source = (package / self.file).read_text("utf-8")
        assert source.count(self.sound) == 1, (
            f"{self.file} no longer has {self.sound!r} once: update the mutant"
        )
        (package / self.file).write_text(source.replace(self.sound, self.broken), "utf-8")

    def plan(self, seed):
        """A run ends at its first finding, so these sizes only bound a miss."""
        return Plan(
            seed=seed, moves=3000, faults=20 if self.needs else 0, kinds=self.needs, nodes=2, tables=12,
            longest_hand=2, long_share=0, brisk_share=0, club_share=self.club_share, mutant=self,
        )  # fmt: skip


MUTANTS = {
    "reply-before-commit": Mutant(
        "engine/changes.py",
        "now = await self._writer.append(draft.step)",
        "now = self._writer.append(draft.step) and table.head.now",
        ("lost", "changed", "stale_read", "wrong_refusal", "listener"),
        (nemesis.cut_database, nemesis.kill_node),
    ),
    "unflushed-commit": Mutant(
        "admin/migrations/0003_format_2.sql",
        "    FOREACH s IN ARRAY steps LOOP",
        "    PERFORM set_config('synchronous_commit', 'off', true);\n    FOREACH s IN ARRAY steps LOOP",
        ("lost", "changed"),
        (nemesis.crash_database,),
    ),
    "unconditional-append": Mutant(
        "admin/migrations/0003_format_2.sql",
        " AND seq = s.old_seq AND hash = s.old_hash",
        "",
        ("wrong_reply",),
    ),
    "stale-read": Mutant(
        "engine/cache.py",
        "        head = await read_head(",
        "        head = known.head if known else await read_head(",
        ("stale_read", "wrong_refusal", "wrong_reply"),
    ),
    "stale-refusal": Mutant(
        "engine/changes.py",
        "            if decision and (done :=",
        "            if not decision:\n                plan(cached)\n                return cached, []\n"
        "            if decision and (done :=",
        ("wrong_refusal",),
    ),
    "retry-refused": Mutant(
        "api/controllers/commands.py",
        "if not 1 <= command.move <= stored.game.move:",
        "if command.move != stored.game.move:",
        ("wrong_refusal",),
    ),
    "key-forgotten": Mutant(
        "api/idempotency.py",
        "receipts[0].row(encode(reply))",
        "None",
        ("doubled",),
    ),
    "motion-repeated": Mutant(
        "api/controllers/motions.py",
        "lambda game, _: keep(reply(game))",
        "lambda game, _: None",
        ("doubled", "wrong_refusal"),
    ),
    "no-unheard": Mutant(
        "api/controllers/motions.py",
        "events)) if events else None",
        "events)) if events and data.agree else None",
        ("lost",),
    ),
    "stream-skips": Mutant(
        "api/controllers/events.py",
        "for item in items]) or",
        "for item in items[-3:]]) or",
        ("listener",),
    ),
    "stream-repeats": Mutant(
        "api/controllers/events.py",
        "after = int(last_id)",
        "after = max(0, int(last_id) - 1)",
        ("listener",),
    ),
    "club-cursor-runs-ahead": Mutant(
        "clubs/feed/reader.py",
        "Cursor.at(row.position - 1, ",
        "Cursor.at(row.position, ",
        ("club_listener",),
        club_share=1,
    ),
    "outage-is-500": Mutant(
        "api/problems.py",
        "case Unavailable():",
        "case Unavailable() if False:",
        ("wrong_reply",),
        (nemesis.cut_database,),
    ),
    "bots-forgotten": Mutant(
        "store/due.py",
        "WHEN bot_turn THEN due_at",
        "WHEN bot_turn THEN false AND due_at",
        ("stuck",),
        (nemesis.drop_commits, nemesis.kill_node),
    ),
    "outage-untold": Mutant(
        "engine/clock.py",
        "troubled=not self.steady",
        "troubled=False",
        ("cost_a_turn",),
        (nemesis.fill_disk,),
    ),
    "clock-believed": Mutant(
        "admin/migrations/0003_format_2.sql",
        "IF troubled OR moment - last NOT BETWEEN '0s' AND longest_gap THEN",
        "IF false THEN",
        ("early_timeout",),
        (nemesis.jump_clock,),
    ),
    "standby-not-awaited": Mutant(
        "admin/migrations/0003_format_2.sql",
        "    FOREACH s IN ARRAY steps LOOP",
        "    PERFORM set_config('synchronous_commit', 'local', true);\n    FOREACH s IN ARRAY steps LOOP",
        ("lost", "changed", "stale_read"),
        (nemesis.fail_over,),
    ),
    "scores-drift": Mutant(
        "engine/changes.py",
        "entries[entry.round, entry.seat] = entry",
        "entries[entry.round, entry.seat] = replace(entry, points=entry.points + (game.move == 6))",
        ("audit", "rebuild"),
    ),
}
