from typing import Annotated

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.options import Model, Seed
from neologize.cli.verbs import verb_command

app = typer.Typer()
BLEND = Verb("blend", ("breakfast", "lunch"), ("word1", "word2"), ("word3",), together=32)


@app.command()
@verb_command
def blend(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORD WORD [WORD]", help="The source words, in English or Hebrew."),
    ] = None,
    either_order: Annotated[
        bool, typer.Option("--either-order", help="Let any of the words come first.")
    ] = False,
    model: Model = None,
    seed: Seed = 0,
) -> Call:
    """Blend two or three words: breakfast + lunch = brunch.

    Columns for --input: word1, word2, and optionally word3.
    """
    return Call(BLEND, words or [], {"either_order": either_order, "model": model, "seed": seed})
