"""A report's plots, as SVG. The browser draws their text, so every script comes out right."""

import io
import threading
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from neologize.studies.statistics import Share

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#999999", "#000000")
_LABEL_CHARACTERS = 44
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "neologize",
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#888888",
    "axes.axisbelow": True,
    "grid.color": "#e6e6e6",
}
# Matplotlib's settings are global.
_drawing = threading.Lock()


def intervals(shares: Sequence[tuple[str, Share]], measure: str, *, even: bool = False) -> bytes:
    """A dot and its interval for each label. `even` marks 50%."""
    with _figure(0.8 + 0.27 * len(shares)) as (figure, svg):
        axes = figure.subplots()
        for row, (_, share) in enumerate(shares):
            axes.plot(share.interval, (row, row), color=_COLOURS[4], linewidth=2.5)
            axes.plot(share.value, row, "o", color=_COLOURS[0])
        if even:
            axes.axvline(0.5, color="#888888", linestyle=":")
        axes.set_yticks(range(len(shares)), [_short(label) for label, _ in shares])
        axes.set(xlim=(-0.02, 1.02), ylim=(len(shares) - 0.4, -0.6), xlabel=measure)
        axes.xaxis.set_major_formatter("{x:.0%}")
        axes.grid(axis="x")
    return svg.getvalue()


def bars(
    groups: Sequence[str], series: Mapping[str, Sequence[int]], counts: str, across: str = ""
) -> bytes:
    """A bar in each group for each series: the largest ones, if there are too many to colour."""
    shown = sorted(series, key=lambda name: -sum(series[name]))[: len(_COLOURS)]
    shown = [name for name in series if name in shown]
    width = 0.8 / len(shown)
    with _figure(2.8) as (figure, svg):
        axes = figure.subplots()
        drawn = [
            axes.bar(
                [x - 0.4 + (n + 0.5) * width for x in range(len(groups))],
                series[name],
                width,
                color=_COLOURS[n],
            )
            for n, name in enumerate(shown)
        ]
        step = 1 + len(groups) // 25
        axes.set_xticks(range(0, len(groups), step), groups[::step])
        axes.set(ylabel=counts, xlabel=across)
        axes.yaxis.get_major_locator().set_params(integer=True)
        axes.grid(axis="y")
        figure.legend(drawn, map(_short, shown), loc="outside right upper", frameon=False)
    return svg.getvalue()


def before_after(points: Mapping[str, Sequence[tuple[float, float]]]) -> bytes:
    """A panel for each measure. Points that coincide make a larger dot."""
    with _figure(2.3) as (figure, svg):
        panels = figure.subplots(1, len(points), sharey=True)
        for axes, (name, pairs) in zip(panels, points.items(), strict=True):
            axes.plot((0, 1), (0, 1), color="#888888", linestyle=":")
            for (x, y), count in Counter(pairs).items():
                axes.scatter(x, y, 24 * count**0.7, _COLOURS[2 if y > x else 0], alpha=0.8)
            axes.set(title=name.capitalize(), xlabel="Before", aspect="equal")
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_ticks((0, 0.5, 1), ("0", "50%", "100%"))
        panels[0].set_ylabel("After")
    return svg.getvalue()


@contextmanager
def _figure(height: float) -> Iterator[tuple[Any, io.BytesIO]]:
    import matplotlib
    from matplotlib.figure import Figure

    with _drawing, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure, svg = Figure((7.5, height), layout="constrained"), io.BytesIO()
        yield figure, svg
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})


def _short(label: str) -> str:
    label = "".join(character for character in label if character.isprintable())
    return label if len(label) <= _LABEL_CHARACTERS else label[: _LABEL_CHARACTERS - 1] + "…"
