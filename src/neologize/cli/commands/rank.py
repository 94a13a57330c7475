from typing import Annotated

import typer

from neologize import limits
from neologize.cli.call import Call, Verb
from neologize.cli.options import Model
from neologize.cli.verbs import verb_command

app = typer.Typer()
RANK = Verb(
    "rank",
    ("breakfast", "lunch", "brunch", "breakfunch"),
    ("word1", "word2", "candidates"),
    last_is_list=True,
)


@app.command()
@verb_command
def rank(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="WORD WORD CANDIDATE...", help="The two source words, then the blends to order."
        ),
    ] = None,
    model: Model = None,
) -> Call:
    """Order your own blends of two words.

    Without --top, every candidate comes back. None is withheld as offensive.

    Columns for --input: word1, word2, and candidates, separated by spaces.
    """
    return Call(RANK, words or [], {"model": model, "top": limits.RANKED_CANDIDATES})
