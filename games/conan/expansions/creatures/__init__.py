"""Four Creatures of Greek myth, under rules of our own. They bring no verbs: they are foes."""

from games.conan.expansions.creatures.expansion import Creatures

__all__ = ["Creatures"]
