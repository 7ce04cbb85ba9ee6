"""The two stacks that a deck is parted into."""

from enum import StrEnum


class Stack(StrEnum):
    POPULATION = "population"
    MILITARY = "military"
