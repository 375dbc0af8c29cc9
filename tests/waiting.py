"""Letting time pass at a table, without waiting for it."""

from datetime import datetime, timedelta

from tests.serving import eventually

DAY = 86_400


def pass_time(sql, game_id, look, seconds):
    """Makes the present turn older, and returns the view once the service has done what then falls due.

    `look` gives the game's view with its actions. An excuse after a pause goes by the log's times, and does not age.
    """
    before, span = look(), timedelta(seconds=seconds)
    times = sql.execute("SELECT turn_at, due_at FROM games WHERE game_id = %s", [game_id]).fetchone()
    earlier = [time and time - span for time in times]
    moved = "UPDATE games SET turn_at = %s, due_at = %s WHERE game_id = %s AND seq = %s"
    sql.execute(moved, [*earlier, game_id, before["seq"]])

    def noticed():
        # No turn counts from before the service's start, or from before a stall of the machine.
        sql.execute(
            "UPDATE pulse SET up_since = now() - interval '25 days' WHERE up_since > now() - interval '1 day'"
        )
        view = look()
        if view["seq"] != before["seq"] or not view["late_at"] or view["resumed_by"] is not None:
            return view
        is_older = _time(view["late_at"]) <= _time(before["late_at"]) - span + timedelta(milliseconds=1)
        return is_older and not (view["deadline"] and view["deadline"] <= view["now"]) and view

    return eventually(noticed)


def wait_at(table, sql, seconds):
    return pass_time(sql, table.id, lambda: table.read(actions=True), seconds)


def _time(text):
    return datetime.fromisoformat(text)
