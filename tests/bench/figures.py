"""What a run finds: laps, the readings taken from them, and the figures that compare two readings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import median


class Unsound(Exception):
    """The measurement cannot be trusted, so no figure is given."""


@dataclass
class Lap:
    """Some timed work, with the CPU seconds that each party spent on it."""

    count: int = 0
    seconds: float = 0
    cpu: dict[str, float] = field(default_factory=dict)
    latencies: list[float] = field(default_factory=list)

    def __add__(self, other: "Lap") -> "Lap":
        cpu = {party: self.cpu.get(party, 0) + other.cpu.get(party, 0) for party in self.cpu | other.cpu}
        return Lap(
            self.count + other.count, self.seconds + other.seconds, cpu, self.latencies + other.latencies
        )

    @property
    def rate(self) -> float:
        return self.count / self.seconds


@dataclass
class Reading:
    """One side of a figure. `samples` give its spread, and `cpu_us` is per move, request or event."""

    of: str
    value: float
    unit: str
    samples: list[float] = field(default_factory=list)
    cpu_us: dict[str, float] = field(default_factory=dict)


@dataclass
class Figure:
    """The target bounds the ratio or, with nothing beside it, the value."""

    name: str
    ours: Reading
    beside: Reading | None = None
    at_least: float | None = None
    at_most: float | None = None
    method: str = ""

    @property
    def ratio(self) -> float | None:
        return self.ours.value / self.beside.value if self.beside else None

    @property
    def met(self) -> bool | None:
        judged = self.ours.value if self.ratio is None else self.ratio
        if self.at_least is not None:
            return judged >= self.at_least
        if self.at_most is not None:
            return judged <= self.at_most
        return None


def rate(of: str, laps: Sequence[Lap], unit: str = "moves/s") -> Reading:
    rates = [lap.rate for lap in laps]
    return Reading(of, median(rates), unit, rates, _cpu_us(sum(laps, Lap())))


def latency(of: str, laps: Sequence[Lap], statistic: Callable[[list[float]], float] = median) -> Reading:
    """The statistic over all the laps together: a median of p99s would hide a rare pause."""
    whole = sum(laps, Lap())
    samples = [statistic(lap.latencies) * 1000 for lap in laps if lap.latencies]
    return Reading(of, statistic(whole.latencies) * 1000, "ms", samples, _cpu_us(whole))


def p99(values: list[float]) -> float:
    return sorted(values)[(len(values) * 99 - 1) // 100]


def _cpu_us(lap: Lap) -> dict[str, float]:
    return {party: seconds / lap.count * 1e6 for party, seconds in lap.cpu.items()}
