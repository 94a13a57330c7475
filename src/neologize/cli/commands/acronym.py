from typing import Annotated

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.verbs import phrase, verb_command

app = typer.Typer()
ACRONYM = Verb("acronym", ("light detection and ranging",))


@app.command()
@verb_command
def acronym(
    text: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PHRASE", help="In it, a/b offers alternatives and word? is an optional word."
        ),
    ] = None,
    spell: Annotated[
        str | None,
        typer.Option(
            "--spell", metavar="WORD", help="Expand this word into a phrase on the topic instead."
        ),
    ] = None,
) -> Call:
    """Find acronyms for a phrase: light detection and ranging = LIDAR.

    Column for --input: text.
    """
    return Call(ACRONYM, phrase(text), {"spell": spell})
