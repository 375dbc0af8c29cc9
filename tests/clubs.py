"""A client of one club, with all its tokens."""

from tests.serving import NAMES, Table

ONE_ROUND = {"schedule": [{"kind": "simple", "cards": 1}]}


class Club:
    """Members are named by the order in which they joined. Paths are relative to the club's."""

    def __init__(self, service, members=3, **fields):
        made = service.http.post("/v1/clubs", json={"name": "Пятница", **fields}).raise_for_status().json()
        self.service, self.id, self.path = service, made["id"], f"/v1/clubs/{made['id']}"
        self.admin, self.invite, self.watch = (made[f"{kind}_token"] for kind in ("admin", "invite", "watch"))
        self.ids, self.tokens = [], []
        for name in NAMES[:members]:
            self.join(name)

    def token(self, who):
        return self.tokens[who] if isinstance(who, int) else getattr(self, who, who)

    def request(self, method, path, who="admin", **options):
        return self.service.request(method, self.path + path, self.token(who), **options)

    def read(self, path="", who="watch", **params):
        reply = self.request("GET", path, who, params=params)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def join(self, name):
        member = self.request("POST", "/members", "invite", json={"name": name}).raise_for_status().json()
        self.ids.append(member["id"])
        self.tokens.append(member["token"])

    def about(self, member, method, path="", who="admin", **options):
        return self.request(method, f"/members/{self.ids[member]}{path}", who, **options)

    def create(self, seats, by="admin", **terms):
        """A number in `seats` stands for that member. The table has their tokens, whether or not they sit down."""
        body = [{"member": self.ids[seat]} if isinstance(seat, int) else seat for seat in seats]
        reply = self.request("POST", "/games", by, json={"seats": body, **terms})
        assert reply.status_code == 201, reply.text
        table = Table(self.service, reply.json())
        for number, seat in enumerate(seats):
            if isinstance(seat, int):
                table.tokens[number] = self.tokens[seat]
        return table

    def sit(self, table, member, **fields):
        return table.request("POST", "/seats", self.token(member), json=fields)

    def start(self, seats, **terms):
        table = self.create(seats, **terms)
        for seat in seats:
            if isinstance(seat, int):
                self.sit(table, seat).raise_for_status()
        return table

    def record(self, seats, winner=0, **terms):
        """A finished game with real cards: the seat `winner` has 10 points and each other -10."""
        played = {"bids": [1] * len(seats), "taken": [int(seat == winner) for seat in range(len(seats))]}
        rules = ONE_ROUND | {"double_all_tricks": False}
        return self.create(seats, cards="real", rules=rules, rounds=[played], **terms)

    def pay(self, payer, payee, amount, who="admin", **more):
        body = {"from": self.ids[payer], "to": self.ids[payee], "amount": amount, **more}
        return self.request("POST", "/payments", who, json=body)

    def mark(self, table, who="admin", **fields):
        return self.request("PATCH", f"/games/{table.id}", who, json=fields)

    def link(self, table, seat, member):
        """None undoes it."""
        path = f"/games/{table.id}/seats/{seat}/member"
        if member is None:
            return self.request("DELETE", path)
        return self.request("PUT", path, json={"member": self.ids[member]})

    def merge(self, member, into):
        """None undoes it."""
        if into is None:
            return self.about(member, "DELETE", "/merge")
        return self.about(member, "POST", "/merge", json={"into": self.ids[into]})

    def balances(self):
        """By member, as numbers."""
        return [float(balance or 0) for balance in self.standings("balance")]

    def standings(self, field, **params):
        """By member."""
        found = {each["id"]: each[field] for each in self.read("/standings", **params)["members"]}
        return [found.get(member) for member in self.ids]

    def drain(self, cursor, who="watch", **params):
        """The feed's items from a cursor on, and the next cursor."""
        items = []
        while True:
            page = self.read("/feed", who, **({"after": cursor} if cursor else {}), **params)
            cursor = page["next"]
            if not page["items"]:
                return items, cursor
            items += page["items"]


def events_of(items, table):
    return [event for item in items if item["game"] == table.id for event in item["events"]]


def crowd_sql(club, count):
    """Gives a club an even number of further members, each with a standing and a balance, but no log behind them."""
    crowd = f"(SELECT n, 'M' || lpad(n::text, 10, '0') AS id FROM generate_series(1, {count}) n) crowd"
    return f"""
        INSERT INTO members SELECT '{club}', id, 1000 + n, 1000 + n, now() FROM {crowd};
        INSERT INTO club_names SELECT '{club}', id, 'Аня' FROM {crowd};
        INSERT INTO standings SELECT '{club}', '', id, 1000 + n, 1, n % 2, n % 7,
            (1 - 2 * (n % 2)) * (1 + (n + 1) / 2 * 7919::bigint % 9000), 1400 + n * 31 % 200 FROM {crowd};
        UPDATE clubs SET members = members + {count} WHERE club_id = '{club}'
    """
