"""A game as people might type it in a chat."""

from raspisnoy_projections.sheets.unreadable import UnreadableSheet
from tests.projections.sheets.paper import check, game, label

GAME = game(3, 3)
NAMES = list(GAME.names)


def facts(line):
    bid = "" if line.bid is None else line.bid
    pair = f"{line.taken}" if line.bid is None else f"{line.bid}/{line.taken}"
    comma = {each: f"{getattr(line, each):g}".replace(".", ",") for each in ("points", "total")}
    name, gain = NAMES[line.seat], f"{line.points:+g}".replace(".", ",")
    return {"name": name, "bid": bid, "taken": line.taken, "pair": pair, "gain": gain, **comma} | {
        "initial": name[0],
        "dashed": pair.replace("/", "-"),
        "spoken": pair if line.bid != 0 else f"пас/{line.taken}",
        "tick": "✅" if line.points > 0 else "❌",
        "bid_said": "" if line.bid is None else f"bid {line.bid} ",
        "заказ": "" if line.bid is None else f"заказ {line.bid}, ",
    }


def by_round(lead, cell, between, top="", from_the_dealer=False):
    lines = [top] * bool(top)
    for row in GAME.rounds:
        first = (row.dealer + 1) * from_the_dealer % len(NAMES)
        cells = [cell.format(**facts(line)) for line in (*row.lines[first:], *row.lines[:first])]
        lines.append(lead.format(n=row.number, label=label(row), cards=row.cards) + between.join(cells))
    return "\n".join(lines)


def by_player(lead, cell, between, end=""):
    seats = [[facts(row.lines[seat]) for row in GAME.rounds] for seat in range(len(NAMES))]
    return "\n".join(
        lead.format(**each[0]) + between.join(cell.format(**line) for line in each) + end.format(**each[-1])
        for each in seats
    )


def bids_over_tricks():
    rounds = (
        f"Кон {row.number}\nЗаказы: {' '.join('-' if line.bid is None else str(line.bid) for line in row.lines)}\n"
        f"Взятки: {' '.join(str(line.taken) for line in row.lines)}\n"
        for row in GAME.rounds
    )
    return "\n".join([" ".join(NAMES), *rounds])


def with_chatter():
    lines = by_round("{label}: ", "{name} {pair} {gain}", ", ").splitlines()
    lines[12:12] = ["перерыв 15 минут, чай"]
    totals = ", ".join(f"{name} {total:g}" for name, total in zip(NAMES, GAME.totals, strict=True))
    return "\n".join(["Вчерашний покер, по 10 копеек", "", *lines, "", f"Итого: {totals}", "всем спасибо!"])


LAYOUTS = {
    "pairs after names": by_round("Раунд {n}: ", "{name} {pair}", ", "),
    "copied from WhatsApp": by_round("[12.07.2025, 21:03] Аня: {n} кон — ", "{name} {points}", ", "),
    "copied from Telegram": by_round("Аня, [12.07.2025 21:03]\n", "{name} {total}", " "),
    "initials": by_round("{n}) ", "{initial} {pair}", " "),
    "sentences": by_round("Round {n}. ", "{name} {bid_said}took {taken}", ", "),
    "bids over tricks": bids_over_tricks(),
    "totals between slashes": by_round("", "{total}", "/", "/".join(NAMES)),
    "dashed pairs": by_round("{cards} карт: ", "{dashed}", " ", " ".join(NAMES)),
    "bullets": by_round("\n*Раунд {n}*\n", "• {name}: {заказ}взял {taken} → {points}", "\n"),
    "totals between arrows": by_player("{name}: ", "{total}", " → "),
    "a sum for each player": by_player("{name} ", "{gain}", " ", " = {total}"),
    "totals in brackets": by_round("{n}. ", "{name} {gain} ({total})", "; "),
    "from the dealer's left": by_round("{label}: ", "{name} {pair} = {total}", ", ", from_the_dealer=True),
    "bars": by_round("{label} | ", "{pair} {gain}", " | ", "кон | " + " | ".join(NAMES)),
    "ticks": by_round("{n}. ", "{name} {pair} {tick} {gain}", " | "),
    "a pass in words": by_round("{label} - ", "{name} {spoken} {gain}", ", "),
    "names after figures": by_round("{n}: ", "{points} {name}", ", "),
    "equals signs": by_round("R{n} ", "{name}={total}", " "),
    "only spaces": by_round("", "{pair} {total}", " ", "Игроки: " + ", ".join(NAMES)),
    "chatter and totals": with_chatter(),
}


def columns(table):
    return {name: [row.lines[seat].points for row in table.rounds] for seat, name in enumerate(table.names)}


def outcome(text):
    """Read is sound, with the game's names or their initials and every round's points."""
    try:
        report = check(text.encode())
    except UnreadableSheet:
        return "refused"
    right = columns(report.scores) in (columns(GAME), {name[0]: own for name, own in columns(GAME).items()})
    return "read" if report.ok and right else "misread"
