"""The `neologize` command."""

import sys


def main() -> None:
    # The import is inside, so that Ctrl-C is quiet while the command is still loading.
    try:
        from neologize.cli import main as command

        command.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
