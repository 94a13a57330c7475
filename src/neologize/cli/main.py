"""The `neologize` command: finds the subcommand, and turns failures into a line and a status."""

import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from neologize import __version__
from neologize.cli.terminal import tell
from neologize.errors import InputError, NeologizeError

# Each is a module of `cli.commands`, under its heading in --help.
COMMANDS = {
    **dict.fromkeys(("coin", "blend", "clip", "reduplicate", "acronym", "hebrew"), "Make words"),
    **dict.fromkeys(("rank", "check", "unblend"), "Judge words"),
    **dict.fromkeys(("serve", "study", "lexicon"), "Workbench"),
    **dict.fromkeys(("bench", "compare", "train", "data"), "Research"),
}
BAD_REQUEST = 2
CLOSED_PIPE = 141  # What a shell reports for a program that SIGPIPE ended.


class LazyGroup(TyperGroup):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            if not ctx.resilient_parsing and (near := get_close_matches(cmd_name, COMMANDS, 1)):
                raise InputError(f"unknown command {cmd_name!r}: did you mean {near[0]}?")
            return None
        module = import_module(f"neologize.cli.commands.{cmd_name}")
        command: Any = typer.main.get_command(module.app)
        command.name = cmd_name
        command.rich_help_panel = COMMANDS[cmd_name]
        # Completion is installed once, for the whole program.
        command.params = [p for p in command.params if not p.name.endswith("_completion")]
        return command

    def invoke(self, ctx: Any) -> Any:
        try:
            status = super().invoke(ctx)
            if sys.stdout:
                sys.stdout.flush()
        except BrokenPipeError:
            # Caught here because typer would exit with 1, which means refused rows.
            # Python flushes once more on its way out, so give it somewhere to write.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(CLOSED_PIPE) from None
        return status


app = typer.Typer(cls=LazyGroup, no_args_is_help=True)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"neologize {__version__}")
        raise typer.Exit


@app.callback()
def neologize(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Coin words from source words or from a meaning: ranked, pronounceable and screened."""


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default this process's own, and return its exit status."""
    try:
        status = typer.main.get_command(app).main(
            arguments, "neologize", standalone_mode=False, windows_expand_args=False
        )
    except typer.TyperException as error:
        # With no arguments typer has shown the help already, and the message is empty.
        if message := " ".join(error.format_message().split()):
            context = getattr(error, "ctx", None)
            tell(f"{message} (see {context.command_path} --help)" if context else message)
        return BAD_REQUEST
    except NeologizeError as error:
        tell(str(error))
        return BAD_REQUEST
    except OSError as error:
        reason = error.strerror or str(error)
        tell(f"{error.filename}: {reason}" if error.filename else reason)
        return BAD_REQUEST
    except (KeyboardInterrupt, typer.Abort):
        return 128 + signal.SIGINT
    return status if isinstance(status, int) else 0


def _settle_streams() -> None:
    """Python has None for a stream that the caller closed, and `print` takes None for stdout."""
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    # A pipe on Windows has a code page, which holds neither Hebrew nor IPA.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def main() -> None:
    _settle_streams()
    # Leave through `finally` blocks, so that no worker or half-written file stays behind.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # What is loaded at the start lives to the end. Searching it for garbage while it loads, and
    # again on the way out, took a fifth of a short run.
    gc.set_threshold(100_000)
    status = run()
    gc.freeze()
    sys.exit(status)
