"""The figures as a table, and as JSON."""

from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

from .figures import Figure, Reading

PARTIES = ("server", "postgres", "client")


def show(figures: list[Figure]) -> None:
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.width = 170
    console.print(_results(figures))
    if (costs := _costs(figures)).row_count:
        console.print(costs)
    for figure in figures:
        if figure.method:
            console.print(f"{figure.name}: {figure.method}")


def line(figure: Figure) -> str:
    readings = (each for each in (figure.ours, figure.beside) if each)
    ratio = "" if figure.ratio is None else f": {_number(figure.ratio)}×"
    return " beside ".join(f"{_number(each.value)} {each.unit} ({each.of})" for each in readings) + ratio


def as_json(figure: Figure) -> dict[str, Any]:
    return asdict(figure) | {"ratio": figure.ratio, "met": figure.met}


def _results(figures: list[Figure]) -> Table:
    table = Table("row", "figure (spread)", "beside (spread)", "ratio", "target", "", box=box.SIMPLE_HEAD)
    for figure in figures:
        table.add_row(
            figure.name,
            _reading(figure.ours),
            _reading(figure.beside) if figure.beside else "",
            "" if figure.ratio is None else f"{_number(figure.ratio)}×",
            _target(figure),
            {True: "met", False: "MISSED", None: ""}[figure.met],
        )
    return table


def _costs(figures: list[Figure]) -> Table:
    table = Table("row", "CPU µs a move (audit: an event)", *PARTIES, "all", box=box.SIMPLE_HEAD)
    listed = []
    for figure in figures:
        for reading in (figure.ours, figure.beside):
            if reading and reading.cpu_us and reading not in listed:
                listed.append(reading)
                cpu = reading.cpu_us
                cells = [f"{cpu[party]:,.0f}" if party in cpu else "" for party in PARTIES]
                table.add_row(figure.name, reading.of, *cells, f"{sum(cpu.values()):,.0f}")
    return table


def _reading(reading: Reading) -> str:
    samples = reading.samples
    spread = f" ({_number(min(samples))} to {_number(max(samples))})" if len(samples) > 1 else ""
    return f"{reading.of}\n  {_number(reading.value)} {reading.unit}{spread}"


def _target(figure: Figure) -> str:
    unit = "×" if figure.beside else f" {figure.ours.unit}"
    if figure.at_least is not None:
        return f"≥ {figure.at_least:g}{unit}"
    return "" if figure.at_most is None else f"≤ {figure.at_most:g}{unit}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"
