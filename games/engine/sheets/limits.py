"""How much a set from a stranger may hold. docs/workshop.md states each of these."""

MEGABYTE = 1024 * 1024
LARGEST_FILE = 4 * MEGABYTE
