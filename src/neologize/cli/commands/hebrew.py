from typing import Annotated

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.options import Model
from neologize.cli.verbs import verb_command

app = typer.Typer(help="Build and analyse Hebrew words by root and pattern.", no_args_is_help=True)
FORM = Verb("hebrew form", ("כתב", "מִקְטָל"), ("root", "pattern"))
ANALYZE = Verb("hebrew analyze", ("מִכְתָּב",))


@app.command()
@verb_command
def form(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="ROOT PATTERN",
            help="The pattern is named in Hebrew, or in Latin letters such as maktela.",
        ),
    ] = None,
    model: Model = None,
) -> Call:
    """Put a root into a pattern, with its vowel points.

    Columns for --input: root, pattern.
    """
    return Call(FORM, words or [], {"model": model})


@app.command()
@verb_command
def analyze(
    word: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="With or without vowel points.")
    ] = None,
) -> Call:
    """Find the root and pattern of a word.

    Column for --input: text.
    """
    return Call(ANALYZE, word or [])
