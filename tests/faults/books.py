"""A club's books in a fault run: payments that are raced and repeated, and then held against every balance."""

import asyncio
import secrets
from collections import Counter
from decimal import Decimal

from msgspec.json import decode, encode

from .wire import request

CENT = Decimal("0.01")


class Treasurer:
    def __init__(self, club):
        self.club, self.history = club, club.history
        self.paid, self.reversed = {}, set()
        """By id, who paid whom how much."""
        self.refused = set()
        """An attempt that a fault held up may yet get through after its retry was refused."""

    async def keep_paying(self, tables):
        """Until the tasks `tables` have played their games out, and once more."""
        chance, done = self.club.chance, False
        while not done:
            done = all(table.done() for table in tables)
            for debt in decode(await self.club.read("/standings"))["transfers"][:2]:
                amount = max(CENT, (Decimal(debt["amount"]) / chance.randint(2, 9)).quantize(CENT))
                await self._pay(debt["from"], debt["to"], amount)
            await asyncio.sleep(0 if done else chance.uniform(0.5, 2))

    async def _pay(self, payer, payee, amount):
        club, client = self.club, self.club.client()
        token = club.chance.choice(
            [club.admin, *(each["token"] for each in club.members if each["id"] == payee)]
        )
        body = encode({"from": payer, "to": payee, "amount": str(amount)})
        prepared = request(
            "POST", f"{club.path}/payments", token, body, Idempotency_Key=secrets.token_hex(16)
        )
        answers = await asyncio.gather(
            *(each.send(prepared, expected=(201, 422)) for each in (client, client.twin()))
        )
        ids = {decode(reply.body)["id"] for reply, _ in answers if reply.status == 201}
        if codes := {decode(reply.body)["code"] for reply, _ in answers if reply.status != 201} - {
            "more_than_owed"
        }:
            self.history.find("wrong_refusal", f"a payment got {codes}")
        if len(ids) > 1:
            self.history.find("doubled", f"one idempotency key made the payments {ids}")
        if not ids:
            self.refused.add((payer, payee, amount))
        for payment in ids:
            self.paid[payment] = payer, payee, amount
            self.history.counts["payments"] += 1
            if club.chance.random() < 0.2:
                await client.send(request("DELETE", f"{club.path}/payments/{payment}", club.admin))
                self.reversed.add(payment)

    async def check(self, won):
        """`won` is by member what the games' own results brought them."""
        booked, due = await self._booked(), Counter(won)
        for payment, entry in self.paid.items():
            if booked.get(payment) != entry:
                self.history.find(
                    "lost", f"payment {payment} was {entry}, but the books have {booked.get(payment)}"
                )
        for payment, (payer, payee, amount) in booked.items():
            if payment not in self.paid and (payer, payee, amount) not in self.refused:
                self.history.find("doubled", f"the books have payment {payment}, of which nobody was told")
            if payment not in self.reversed:
                due.update({payer: amount, payee: -amount})
        for member in decode(await self.club.read("/standings"))["members"]:
            if Decimal(member["balance"]) != due[member["id"]]:
                self.history.find(
                    "books", f"they have {member}, but games and payments give {due[member['id']]}"
                )

    async def _booked(self):
        booked = {}
        for member in self.club.members:
            cursor = ""
            while cursor is not None:
                page = decode(
                    await self.club.read(f"/members/{member['id']}/ledger?limit=1000&cursor={cursor}")
                )
                cursor = page["cursor"]
                for line in page["lines"]:
                    if line["payment"]:
                        booked[line["payment"]] = line["from"], line["to"], abs(Decimal(line["amount"]))
        return booked
