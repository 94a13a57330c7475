from typing import Annotated

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.verbs import verb_command

app = typer.Typer()
UNBLEND = Verb("unblend", ("brunch",))


@app.command()
@verb_command
def unblend(
    word: Annotated[list[str] | None, typer.Argument(metavar="WORD", help="The blend.")] = None,
    context: Annotated[
        str | None,
        typer.Option("--context", metavar="SENTENCE", help="Favour sources that fit this text."),
    ] = None,
) -> Call:
    """Find the source words of a blend: brunch = breakfast + lunch.

    Column for --input: text.
    """
    return Call(UNBLEND, word or [], {"context": context})
