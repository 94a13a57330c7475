from typing import Annotated

import typer

from neologize.cli.call import Call, Verb
from neologize.cli.verbs import verb_command

app = typer.Typer()
CHECK = Verb("check", ("snoozle",))


@app.command()
@verb_command
def check(
    word: Annotated[
        list[str] | None, typer.Argument(metavar="WORD", help="Any name, yours or a coined one.")
    ] = None,
) -> Call:
    """Screen a name: is it a word, hard to say or spell, or offensive?

    This is no trademark search.

    Column for --input: text.
    """
    return Call(CHECK, word or [])
