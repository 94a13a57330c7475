"""Options that several commands share. Use one as a parameter's type: `seed: Seed = 0`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

FILES = "Files"
"""The heading in --help for options about input and output."""

Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        help="The input file's encoding, such as utf-8, cp1252 or cp1255. Detected by default.",
        rich_help_panel=FILES,
    ),
]
Columns = Annotated[
    str | None,
    typer.Option(
        "--columns",
        metavar="A,B",
        help="Which columns of the input file to read, in order: their headers, or numbers from 1.",
        rich_help_panel=FILES,
    ),
]
Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="The folder of public data sets. By default, where `neologize data fetch` puts them.",
    ),
]
Seed = Annotated[int, typer.Option("--seed", min=0, metavar="N", help="Seeds whatever is sampled.")]
Model = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="NAME|DIR",
        help="A published system's name, or a folder that `neologize train` wrote.",
    ),
]


def split_commas(values: str | Iterable[str] | None) -> tuple[str, ...]:
    """The items of an option that may be repeated, separated by commas, or both."""
    text = values if isinstance(values, str) else ",".join(values or ())
    return tuple(item.strip() for item in text.split(",") if item.strip())
