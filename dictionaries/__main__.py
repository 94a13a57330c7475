"""`python -m dictionaries [LANGUAGE...]` recompiles, given the build requirements."""

import sys

from dictionaries import LANGUAGES, compile_all

if not set(sys.argv[1:]) <= set(LANGUAGES):
    sys.exit(f"usage: python -m dictionaries [{'] ['.join(LANGUAGES)}]")
compile_all(tuple(sys.argv[1:]) or LANGUAGES)
