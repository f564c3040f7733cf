"""The options that every tool takes, and the Markdown tables that it prints."""

import argparse
import shutil
import statistics
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--binary",
        type=_binary,
        default=str(ROOT / "target/release/fairgrid"),
        help="the server to measure (default: target/release/fairgrid)",
    )
    return parser


def _binary(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"{text} does not exist; run `cargo build --release` first")
    return Path(text).resolve()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def program(name: str) -> str:
    """The path of a program that a tool needs. Debian keeps some out of an ordinary user's PATH."""
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if path is None:
        raise SystemExit(f"this tool needs `{name}`, which is not installed")
    return path


def table(title: str, *columns: str) -> None:
    """Starts a table. Its rows are printed as they are measured, so that a cut run loses nothing."""
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def mean(values: Iterable[float]) -> float | None:
    measured = list(values)
    return statistics.fmean(measured) if measured else None


def figure(
    value: float | None, style: str = "", *, least: float | None = None, most: float | None = None
) -> str:
    """A figure in the format `style`, or to three digits, with its target if it has one."""
    if value is None:
        return "-"
    shown = format(value, style or (",.0f" if value >= 99.95 else "#.3g"))
    unit, scale = ("%", 100) if style.endswith("%") else ("", 1)
    if least is not None:
        is_met, target = value >= least, f"≥ {least * scale:g}{unit}"
    elif most is not None:
        is_met, target = value <= most, f"≤ {most * scale:,g}{unit}"
    else:
        return shown
    return f"{shown} ({target})" if is_met else f"**{shown} (misses {target})**"
