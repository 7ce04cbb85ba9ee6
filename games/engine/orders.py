"""Standing orders: secret policies that answer a kind of question at once, and so save a wait."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.actions import Action


@dataclass(frozen=True, slots=True)
class Policy:
    """One way to answer a question. Matches store its `name`, which is therefore permanent."""

    name: str
    label: str
    """An instruction in the player's voice, such as "Never intercept"."""
    answer: Callable[[Any, Sequence[Any]], Action[Any, Any]]
    """A pure function of a view and its legal actions, called until the question is done with.

    It must answer whatever the hand holds, or its silence would tell what that is.
    """
    description: str = ""
    """What it will do, in at most 100 characters."""


@dataclass(frozen=True, slots=True)
class Question:
    """A kind of decision that need not wait for its player. Its `name` is permanent too."""

    name: str
    title: str
    """When it is asked, such as "When you may intercept"."""
    policies: tuple[Policy, ...]
    """The soundest comes first. It is the one that `unjinxed simulate --orders` gives."""

    def policy(self, name: str | None) -> Policy | None:
        return next((policy for policy in self.policies if policy.name == name), None)
