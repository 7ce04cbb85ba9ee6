"""Legal actions as buttons and selects. However many there are, every one can be reached."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeAlias

from discord import ButtonStyle, SelectOption, ui

from bot.referee import Outlook
from bot.ui import controls, limits
from bot.ui.limits import batches
from bot.ui.sheet import Sheet, button, option
from games.engine import Action, Caption, Prominence
from games.engine.state import with_names

Actions: TypeAlias = Sequence[Action[Any, Any]]

_MOST_BUTTONS = 3
"""For one verb. A longer list is a select, whose options have room for their card's text."""
_SHORT_LABEL = 38
"""A phone cuts a longer label off."""
_MOST_LISTS = 7
"""On one panel, where Discord allows 40 components in all."""


class Choices:
    """Lays out one seat's decision."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        seat, decision = outlook.decision
        self._ids: dict[str, Any] = {"match": outlook.match.id, "seat": seat, "decision": decision}

    def usual(self) -> Sheet:
        """Each verb's list, those that move the game on last, and the rare ones left out."""
        return self._lists(self._split()[0])

    def rare(self) -> Sheet:
        return self._lists(self._split()[1])

    def more_button(self) -> ui.Button[Any]:
        return button("More", controls.More(**self._ids))

    def narrowed(self, words: str, page: int) -> Sheet:
        """The actions that begin with these words, or their next word if they are too many."""
        given = words.split()
        actions = [each for each in self._outlook.actions if _words(each)[: len(given)] == given]
        sheet = Sheet()
        if not actions:
            return sheet
        depth = len(given) - 1
        listed = len(actions) <= limits.CHOICES or depth + 1 >= len(actions[0].words)
        options = self._options(actions) if listed else self._branches(actions, depth)
        selects = batches(options, limits.CHOICES)
        shown = batches(list(enumerate(selects, start=1)), _MOST_LISTS)
        page %= len(shown)
        for number, each in shown[page]:
            title = actions[0].title + (f" ({number} of {len(selects)})" if selects[1:] else "")
            add = self._add_actions if listed else self._add_branches
            add(sheet, actions[0], title, each, f"#{number}")
        if shown[1:]:
            onward = controls.Narrow(**self._ids, page=page + 1, words=words)
            sheet.buttons([button(f"Page {page + 1} of {len(shown)}: next", onward)])
        return sheet

    def _split(self) -> tuple[list[Actions], list[Actions]]:
        """The verbs for the panel itself, and those behind its More button."""
        verbs: list[Actions] = [list(each) for _, each in groupby(self._outlook.actions, type)]
        usual, rare, closing = (
            [actions for actions in verbs if actions[0].prominence is prominence]
            for prominence in (Prominence.USUAL, Prominence.RARE, Prominence.CLOSING)
        )
        if not usual and not closing:
            usual, rare = rare, []
        room = max(_MOST_LISTS - len(closing), 0)
        return usual[:room] + closing, usual[room:] + rare

    def _lists(self, verbs: Sequence[Actions]) -> Sheet:
        sheet = Sheet()
        crowded = len(verbs) > _MOST_LISTS
        folded = []
        for actions in verbs:
            first = actions[0]
            branches = self._branches(actions, 0) if first.words[1:] else []
            if not crowded and self._suits_buttons(actions):
                sheet.buttons(map(self._button, actions))
            elif not crowded and len(actions) <= limits.CHOICES:
                self._add_actions(sheet, first, first.title, self._options(actions), first.verb)
            elif not crowded and 0 < len(branches) <= limits.CHOICES:
                self._add_branches(sheet, first, first.title, branches, first.verb)
            else:
                opener = controls.Narrow(**self._ids, words=first.verb)
                folded.append(button(f"{first.title}…", opener))
        return sheet.buttons(folded)

    def _suits_buttons(self, actions: Actions) -> bool:
        """A few short labels, unless they are better picked together."""
        if actions[0].several and actions[1:]:
            return False
        short = (len(self._caption(each).label) <= _SHORT_LABEL for each in actions)
        return len(actions) <= _MOST_BUTTONS and all(short)

    def _button(self, action: Action[Any, Any]) -> ui.Button[Any]:
        closing = action.prominence is Prominence.CLOSING
        return button(
            self._caption(action).label,
            controls.Act(**self._ids, action=str(action)),
            ButtonStyle.success if closing else ButtonStyle.primary,
        )

    def _add_actions(
        self,
        sheet: Sheet,
        sample: Action[Any, Any],
        title: str,
        options: Sequence[SelectOption],
        slot: str,
    ) -> None:
        several = sample.several and len(options) > 1
        control = controls.Act(**self._ids, action=f"#{slot}")
        hint = " (one or more)" if several else ""
        sheet.select(control, title + hint, options, limits.CHOICES if several else 1)

    def _add_branches(
        self,
        sheet: Sheet,
        sample: Action[Any, Any],
        title: str,
        options: Sequence[SelectOption],
        slot: str,
    ) -> None:
        sheet.select(controls.Narrow(**self._ids, words=f"#{slot}"), f"{title}…", options)

    def _options(self, actions: Actions) -> list[SelectOption]:
        captions = ((each, self._caption(each)) for each in actions)
        return [option(label, str(each), detail) for each, (label, detail) in captions]

    def _branches(self, actions: Actions, depth: int) -> list[SelectOption]:
        """One option for each value that the actions have for an argument."""
        argument = list(actions[0].arguments().values())[depth]
        values = {" ".join(_words(each)[: depth + 2]): each.values[depth] for each in actions}
        captions = (
            (words, self._named(argument.caption(self._outlook.view, value)))
            for words, value in values.items()
        )
        return [option(label, words, detail) for words, (label, detail) in captions]

    def _caption(self, action: Action[Any, Any]) -> Caption:
        return self._named(action.caption(self._outlook.view))

    def _named(self, caption: Caption) -> Caption:
        return Caption(*(with_names(text, self._outlook.names) for text in caption))


def _words(action: Action[Any, Any]) -> list[str]:
    return [action.verb, *action.words]
