"""Seeded histories of a club's books, beside a plain recomputation of every balance."""

import random
from collections import Counter
from types import SimpleNamespace

from raspisnoy_service.admin import purge
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.clubs.rows.tables import CLUB_TABLES
from tests.clubs import Club
from tests.serving import eventually, raspisnoy

MEMBERS, STEPS, SEEDS = 6, 70, (1, 2, 3)
OFTEN = ["play", "pay", "merge", "link"]
SELDOM = ["reverse", "unmerge", "void", "void", "season", "purge", "leave"]
LOG = ("club_events", "club_names", "club_credentials")


class History:
    """In each game the winner takes 20 times the stake from every other seat. Members go by their numbers."""

    def __init__(self, service, database_url, seed):
        self.club, self.url, self.chance = Club(service, MEMBERS), database_url, random.Random(seed)
        self.games, self.payments, self.merged, self.left, self.done = [], [], {}, set(), Counter()

    def account(self, member):
        return self.account(self.merged[member]) if member in self.merged else member

    def present(self):
        return [
            each for each in range(len(self.club.ids)) if each not in self.left and each not in self.merged
        ]

    def anybody(self):
        return self.chance.randrange(len(self.club.ids))

    def recomputed(self):
        debts = [
            (loser, game.seats[game.winner], 20 * game.stake)
            for game in self.games
            if game.counts
            for loser in game.seats
            if None not in (loser, game.seats[game.winner])
        ]
        balances = [0] * len(self.club.ids)
        for debtor, creditor, amount in debts + [
            (to, payer, amount) for _, payer, to, amount in self.payments
        ]:
            balances[self.account(debtor)] -= amount
            balances[self.account(creditor)] += amount
        return balances

    def step(self):
        name = self.chance.choice(OFTEN * 3 + SELDOM)
        before, left = self.recomputed(), self.left - self.merged.keys()
        self.done[name] += bool(getattr(self, name)() if self.games else self.play())
        balances = self.club.balances()
        assert balances == self.recomputed() and sum(balances) == 0, name
        assert all(balances[each] >= min(before[each], 0) for each in left), name

    def took(self, reply):
        assert reply.status_code in (200, 201, 404, 409, 422), reply.text
        return reply.is_success

    def play(self):
        while len(self.present()) < 5:
            self.club.join("Another")
        seats = self.chance.sample(self.present(), 2) + [None] * self.chance.randrange(2)
        winner, stake = self.chance.randrange(len(seats)), self.chance.randint(1, 3)
        named = [{"name": "Guest"} if seat is None else seat for seat in seats]
        label = self.chance.choice([None, None, "Cup", "cup"])
        table = self.club.record(named, winner, stake=str(stake), label=label)
        self.games.append(
            SimpleNamespace(table=table, seats=seats, winner=winner, stake=stake, counts=True, here=True)
        )
        return True

    def pay(self):
        balances, payee, amount = self.recomputed(), self.anybody(), self.chance.randint(1, 30)
        payer = balances.index(min(balances))
        if self.took(reply := self.club.pay(payer, payee, str(amount), forgiven=amount % 5 == 0)):
            assert amount <= -balances[payer]
            self.payments.append((reply.json()["id"], payer, payee, amount))
        return reply.is_success

    def reverse(self):
        payment = self.payments and self.chance.choice(self.payments)
        if took := payment and self.took(self.club.request("DELETE", f"/payments/{payment[0]}")):
            self.payments.remove(payment)
        return took

    def merge(self):
        member, into = self.anybody(), self.anybody()
        if took := self.took(self.club.merge(member, into)):
            self.merged[member] = into
        return took

    def unmerge(self):
        member = self.chance.choice([*self.merged] or [0])
        return self.took(self.club.merge(member, None)) and self.merged.pop(member, None) is not None

    def link(self):
        game = self.chance.choice([each for each in self.games if len(each.seats) == 3] or self.games)
        if len(game.seats) < 3:
            return False
        member = self.anybody() if game.seats[2] is None else None
        if took := self.took(self.club.link(game.table, 2, member)):
            game.seats[2] = member
        return took

    def void(self):
        game = self.chance.choice(self.games)
        date = f"20{self.chance.randint(10, 20)}-01-01"
        if took := self.took(self.club.mark(game.table, counts=not game.counts, played_at=date)):
            game.counts = not game.counts
        return took

    def season(self):
        return self.took(self.club.request("POST", "/seasons", json={"name": self.chance.choice("AaB")}))

    def purge(self):
        if (game := self.chance.choice(self.games)).here:
            before = self.club.read("/standings")
            with connect(self.url) as connection:
                purge.purge(connection, game.table.id)
            game.here = False
            assert self.club.read("/standings") == before
            return True
        return False

    def leave(self):
        member = self.chance.choice(self.present())
        self.left.add(member)
        return self.took(self.club.about(member, "DELETE"))

    def figures(self):
        paths = ["/standings", "/standings?label=cup", "/standings?label=a", "/seasons", "/games", "/record"]
        paths += [f"/members/{each}{more}" for each in self.club.ids for more in ("", "/ledger")]
        return [self.club.request("GET", path).raise_for_status().json() for path in paths]


def test_balances_sum_to_zero_equal_a_plain_recomputation_and_survive_a_rebuild(start_service, database_url):
    service = start_service()
    histories = [History(service, database_url, seed) for seed in SEEDS]
    for history in histories:
        for _ in range(STEPS):
            history.step()
    assert min(sum((each.done for each in histories), Counter()).values()) >= 3
    with connect(database_url) as connection:
        eventually(
            lambda: not connection.execute("SELECT FROM clubs WHERE unrated_from IS NOT NULL").rowcount
        )
        before = [each.figures() for each in histories]
        assert raspisnoy("rebuild", database_url=database_url).stdout.count("Mended: 0.") == 2
        service.stop()
        for table in set(CLUB_TABLES) - set(LOG):
            connection.execute(f"DELETE FROM {table}")
    assert raspisnoy("rebuild", database_url=database_url).returncode == 0
    service.start()
    assert [each.figures() for each in histories] == before
