from typing import Annotated

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.options import Model, Seed
from neologize.cli.verbs import verb_command

app = typer.Typer()
REDUPLICATE = Verb("reduplicate", ("flip",))


@app.command()
@verb_command
def reduplicate(
    word: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="It may become either half.")
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option("--kind", metavar="KIND", help="Only repetition, vowel, rhyme, onset or shm."),
    ] = None,
    model: Model = None,
    seed: Seed = 0,
) -> Call:
    """Double a word, with or without a change: flip = flip-flop.

    Column for --input: text.
    """
    return Call(REDUPLICATE, word or [], {"kind": kind, "model": model, "seed": seed})
