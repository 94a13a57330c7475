from pathlib import Path
from typing import Annotated, Any

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.options import Model, split_commas
from neologize.cli.terminal import tell
from neologize.cli.verbs import phrase, verb_command
from neologize.errors import InputError

app = typer.Typer()
COIN = Verb("coin", ("palette",))
_MEANING, _FORM = "Meaning", "Form"


def _words(name: str, text: str, panel: str = _MEANING, metavar: str = "WORD") -> Any:
    text = f"{text} Repeat it, or use commas."
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=panel)


def _form(name: str, text: str, metavar: str = "N") -> Any:
    return typer.Option(name, metavar=metavar, help=text, rich_help_panel=_FORM)


Listed = list[str] | None


@app.command()
@verb_command
def coin(
    meaning: Annotated[
        Listed, typer.Argument(metavar="MEANING", help="A word or a short brief, in English.")
    ] = None,
    lang: Annotated[
        str, typer.Option("--lang", metavar="en|he", help="The language to coin in.")
    ] = "en",
    sense: Annotated[
        str | None,
        typer.Option(
            "--sense",
            metavar="SENSE",
            help="Which sense of a word is meant. --explain shows the one that was taken.",
            rich_help_panel=_MEANING,
        ),
    ] = None,
    keywords: Annotated[Listed, _words("--keywords", "Use these key words instead.")] = None,
    include: Annotated[Listed, _words("--include", "Use this source word too.")] = None,
    avoid: Annotated[Listed, _words("--avoid", "Do not use this source word.")] = None,
    like: Annotated[Listed, _words("--like", "Favour results like this one.")] = None,
    unlike: Annotated[Listed, _words("--unlike", "Demote results like this one.")] = None,
    taken: Annotated[
        Path | None,
        _form("--taken", "Leave out the names in this list, or in its column `name`.", "FILE"),
    ] = None,
    process: Annotated[
        Listed, _words("--process", "Only this process, such as blend.", _FORM, "NAME")
    ] = None,
    min_length: Annotated[int | None, _form("--min-length", "At least N letters.")] = None,
    max_length: Annotated[int | None, _form("--max-length", "At most N letters.")] = None,
    max_syllables: Annotated[int | None, _form("--max-syllables", "At most N syllables.")] = None,
    starts_with: Annotated[
        str | None, _form("--starts-with", "Only words that start so.", "LETTERS")
    ] = None,
    model: Model = None,
    input: Path | None = None,
    encoding: str | None = None,
    columns: str | None = None,
) -> Call:
    """Coin words for a meaning, in English or Hebrew.

    Column for --input: text.
    """
    if str(taken) == str(input) == "-":
        raise InputError("--input and --taken cannot both be standard input: put one in a file")
    options = {
        "lang": lang,
        "sense": sense,
        "keywords": split_commas(keywords),
        "include": split_commas(include),
        "avoid": split_commas(avoid),
        "like": split_commas(like),
        "unlike": split_commas(unlike),
        "taken": _taken_names(taken, encoding, None if input else columns) if taken else (),
        "process": split_commas(process),
        "min_length": min_length,
        "max_length": max_length,
        "max_syllables": max_syllables,
        "starts_with": starts_with,
        "model": model,
    }
    return Call(COIN, phrase(meaning), options, files=[str(taken)] if taken else [])


def _taken_names(path: Path, encoding: str | None, columns: str | None) -> tuple[str, ...]:
    """A row that cannot be read stops the command, as its name might otherwise be suggested."""
    from neologize.tables.reading import read_table

    names: list[str] = []
    choose = split_commas(columns)
    for row in read_table(path, ["name"], choose=choose, encoding=encoding, notify=tell):
        if row.error:
            raise InputError(f"{path}, row {row.number}: {row.error}")
        names += split_commas(row.cells["name"])
    return tuple(names)
