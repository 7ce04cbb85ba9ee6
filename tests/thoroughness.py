"""With `EVERY_COMBINATION=1` in the environment, tests that take a sample take every case."""

import os

EVERY_COMBINATION = bool(os.environ.get("EVERY_COMBINATION"))
