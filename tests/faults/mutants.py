"""Bugs planted on purpose, each in a temporary copy of the service, to show that the harness can fail."""

import re
from dataclasses import dataclass

from . import nemesis
from .run import Plan


@dataclass(frozen=True)
class Mutant:
    place: str
    """A file of the service, or an SQL function as `name()`."""
    sound: str
    broken: str
    breaks: tuple[str, ...]
    """It counts as caught by a finding under one of these rules. Which comes first, and ends the run, varies."""
    needs: tuple = ()
    """The faults that bring it out."""
    club_share: float = 0

    def apply(self, package):
        file, mutated = self.mutated(package)
        file.write_text(mutated, "utf-8")

    def mutated(self, package):
        """The file, and its text with the bug."""
        file, source, start, end = _located(package, self.place)
        part = source[start:end]
        assert part.count(self.sound) == 1, (
            f"{self.place} no longer has {self.sound!r} once: update the mutant"
        )
        return file, source[:start] + part.replace(self.sound, self.broken) + source[end:]

    def plan(self, seed):
        """A run ends at its first finding, so these sizes only bound a miss."""
        return Plan(
            seed=seed, moves=3000, faults=20 if self.needs else 0, kinds=self.needs, nodes=2, tables=12,
            longest_hand=2, long_share=0, brisk_share=0, club_share=self.club_share, mutant=self,
        )  # fmt: skip


def _located(package, place):
    """A file, its text, and the part of that. Of an SQL function it is the newest statement, the one that runs."""
    if not place.endswith("()"):
        source = (package / place).read_text("utf-8")
        return package / place, source, 0, len(source)
    statement = re.compile(rf"CREATE (?:OR REPLACE )?FUNCTION {place[:-2]}\(.*?\$\$;", re.DOTALL)
    for file in sorted(package.glob("admin/migrations/*.sql"), reverse=True):
        if found := [*statement.finditer(source := file.read_text("utf-8"))]:
            return file, source, *found[-1].span()
    raise AssertionError(f"no migration makes {place}: update the mutant")


MUTANTS = {
    "reply-before-commit": Mutant(
        "engine/changes.py",
        "now = await self._writer.append(draft.step)",
        "now = self._writer.append(draft.step) and table.head.now",
        ("lost", "changed", "stale_read", "wrong_refusal", "listener"),
        (nemesis.cut_database, nemesis.kill_node),
    ),
    "unflushed-commit": Mutant(
        "append_events()",
        "    FOREACH s IN ARRAY steps LOOP",
        "    PERFORM set_config('synchronous_commit', 'off', true);\n    FOREACH s IN ARRAY steps LOOP",
        ("lost", "changed"),
        (nemesis.crash_database,),
    ),
    "unconditional-append": Mutant(
        "append_events()",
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
        "receipt.row(encode(reply))",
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
        "return if_any(events)",
        "return if_any(events) if data.agree else None",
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
        "return self._reported == self._database.troubles",
        "return True",
        ("cost_a_turn",),
        (nemesis.fill_disk,),
    ),
    "clock-believed": Mutant(
        "beat()",
        "IF troubled OR moment - last NOT BETWEEN '0s' AND longest_gap THEN",
        "IF false THEN",
        ("early_timeout",),
        (nemesis.jump_clock,),
    ),
    "standby-not-awaited": Mutant(
        "append_events()",
        "    FOREACH s IN ARRAY steps LOOP",
        "    PERFORM set_config('synchronous_commit', 'local', true);\n    FOREACH s IN ARRAY steps LOOP",
        ("lost", "changed", "stale_read"),
        (nemesis.fail_over,),
    ),
    "webhook-runs-ahead": Mutant(
        "webhooks/errand.py",
        "hook.resting = False",
        "hook.resting, progress.position = False, page.position or progress.position",
        ("webhook",),
    ),
    "webhook-forgotten": Mutant(
        "claim_webhooks()",
        "due_at <= moment OR",
        "holder IS NULL AND due_at <= moment OR",
        ("stuck",),
        (nemesis.kill_node,),
    ),
    "webhook-shows-a-hand": Mutant(
        "webhooks/messages.py",
        ".json(caller.seat, ",
        ".json(0, ",
        ("webhook",),
    ),
    "payment-repeated": Mutant(
        "clubs/routes/books.py",
        "receipt=keep(new)",
        "receipt=None",
        ("doubled",),
        club_share=1,
    ),
    "scores-drift": Mutant(
        "engine/changes.py",
        "entries[entry.round, entry.seat] = entry",
        "entries[entry.round, entry.seat] = replace(entry, points=entry.points + (game.move == 6))",
        ("audit", "rebuild"),
    ),
}
