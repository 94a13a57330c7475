from typing import Annotated

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.options import Model
from neologize.cli.verbs import phrase, verb_command

app = typer.Typer()
CLIP = Verb("clip", ("science fiction",))


@app.command()
@verb_command
def clip(
    text: Annotated[
        list[str] | None, typer.Argument(metavar="TEXT", help="A word, a name or a short phrase.")
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--kind", metavar="KIND", help="Only back, fore, middle, compound or suffixed."
        ),
    ] = None,
    model: Model = None,
) -> Call:
    """Shorten a word or phrase: refrigerator = fridge.

    Column for --input: text.
    """
    return Call(CLIP, phrase(text), {"kind": kind, "model": model})
