"""Legal actions as buttons and selects. However many there are, every one can be reached."""

from collections.abc import Sequence
from itertools import groupby, takewhile
from operator import attrgetter
from typing import Any, TypeAlias

from discord import ButtonStyle, SelectOption, ui

from bot.controls.panel import Act, More, Narrow
from bot.referee import PlayerSnapshot
from bot.referee.play.guidance import given_up_by
from bot.ui.base import limits
from bot.ui.base.limits import batches
from bot.ui.base.message import MessageLayout, button, option
from games.engine import Action, Caption, Prominence
from games.engine.state import with_names

Actions: TypeAlias = Sequence[Action[Any, Any]]

_MOST_BUTTONS = 3
"""For one verb. A longer list is a select, whose options have room for their card's text."""
_SHORT_LABEL = 38
"""A phone cuts a longer label off."""
_SELECTS_ON_A_PAGE = 7


class Choices:
    """Lays out one seat's decision."""

    def __init__(self, snapshot: PlayerSnapshot) -> None:
        self._snapshot = snapshot
        seat, decision = snapshot.decision
        self._ids: dict[str, Any] = {"match": snapshot.match.id, "seat": seat, "decision": decision}
        usual, rare, closing = (
            [action for action in snapshot.actions if action.prominence is prominence]
            for prominence in (Prominence.USUAL, Prominence.RARE, Prominence.CLOSING)
        )
        self.usual_actions = usual + closing or rare
        """Those for the panel itself, with any that move the game on last."""
        self.rare_actions = rare if usual or closing else []
        """Those behind its More button."""

    def beginning(self, words: str) -> Actions:
        given = words.split()
        return [each for each in self._snapshot.actions if _words(each)[: len(given)] == given]

    def names(self, shown: Actions) -> dict[str, list[str]]:
        """By verb, what its list or its buttons are called on the panel."""
        verbs = {verb: list(each) for verb, each in groupby(shown, attrgetter("verb"))}
        return {verb: self._names(actions) for verb, actions in verbs.items()}

    def _names(self, actions: Actions) -> list[str]:
        if not self._suits_buttons(actions):
            return [actions[0].title]
        labels = [self._caption(each).label for each in actions]
        columns = zip(*map(str.split, labels), strict=False)
        shared = " ".join(same[0] for same in takewhile(lambda words: len({*words}) == 1, columns))
        return [f"{shared.removesuffix(':')}…"] if shared and labels[1:] else labels

    def more_button(self) -> ui.Button[Any]:
        return button("More", More(**self._ids))

    def narrowed(self, words: str, page: int) -> MessageLayout:
        """The actions that begin with these words, or their next word if they are too many."""
        actions, layout = self.beginning(words), MessageLayout()
        if not actions:
            return layout
        depth = len(words.split()) - 1
        listed = len(actions) <= limits.CHOICES or depth + 1 >= len(actions[0].words)
        options = self._options(actions) if listed else self._branches(actions, depth)
        selects = batches(options, limits.CHOICES)
        shown = batches(list(enumerate(selects, start=1)), _SELECTS_ON_A_PAGE)
        page %= len(shown)
        for number, each in shown[page]:
            title = self._title(actions[0], depth, asking=not listed)
            title += f" ({number} of {len(selects)})" if selects[1:] else ""
            if listed:
                self._add_actions(layout, actions[0], title, each, str(number))
            else:
                self._add_branches(layout, title, each, str(number))
        if shown[1:]:
            onward = Narrow(**self._ids, page=page + 1, words=words)
            layout.buttons([button(f"Page {page + 1} of {len(shown)}: next", onward)])
        return layout

    def lists(self, shown: Actions, room: int) -> MessageLayout:
        """Each verb's, within so many components. The longest are the first folded to a button."""
        verbs = (list(each) for _, each in groupby(shown, type))
        lists = {actions[0]: self._list(actions) for actions in verbs}
        while True:
            layout = MessageLayout()
            for each in filter(None, lists.values()):
                layout.extend(each)
            layout.buttons(
                button(f"{first.title}…", Narrow(**self._ids, words=first.verb))
                for first, each in lists.items()
                if each is None
            )
            unfolded = {first: each.components for first, each in lists.items() if each}
            if layout.components <= room or not unfolded:
                return layout
            lists[max(unfolded, key=unfolded.__getitem__)] = None

    def _list(self, actions: Actions) -> MessageLayout | None:
        """One verb's actions or their first words, unless even those are too many for a select."""
        first, layout = actions[0], MessageLayout()
        if self._suits_buttons(actions):
            return layout.buttons(map(self._button, actions))
        if len(actions) <= limits.CHOICES:
            return self._add_actions(layout, first, first.title, self._options(actions), first.verb)
        branches = self._branches(actions, 0)
        if len(branches) <= limits.CHOICES:
            return self._add_branches(
                layout, self._title(first, 0, asking=True), branches, first.verb
            )
        return None

    def _title(self, sample: Action[Any, Any], picked: int, *, asking: bool) -> str:
        """Of a list, as in "Fuse: which base? (Chimera)". A phone may cut off the picks so far."""
        arguments = list(sample.arguments().items())
        picks = ", ".join(
            self._named(argument.caption(self._snapshot.view, value)).label
            for (_, argument), value in zip(arguments[:picked], sample.values, strict=False)
        )
        if not asking:
            return f"{sample.title}: {picks}" if picks else sample.title
        return f"{sample.title}: which {arguments[picked][0]}?" + (f" ({picks})" if picks else "")

    def _suits_buttons(self, actions: Actions) -> bool:
        """A few short labels, unless they are better picked together."""
        if actions[0].several and actions[1:]:
            return False
        short = (len(self._caption(each).label) <= _SHORT_LABEL for each in actions)
        return len(actions) <= _MOST_BUTTONS and all(short)

    def _button(self, action: Action[Any, Any]) -> ui.Button[Any]:
        act = Act(**self._ids, action=str(action))
        return button(self._caption(action).label, act, self._style(action))

    def _style(self, action: Action[Any, Any]) -> ButtonStyle:
        """A button is dull while it would give up something that is better done first."""
        if given_up_by(self._snapshot.game, self._snapshot.actions, action.verb):
            return ButtonStyle.secondary
        closing = action.prominence is Prominence.CLOSING
        return ButtonStyle.success if closing else ButtonStyle.primary

    def _add_actions(
        self,
        layout: MessageLayout,
        sample: Action[Any, Any],
        title: str,
        options: Sequence[SelectOption],
        slot: str,
    ) -> MessageLayout:
        limit = self._snapshot.most_at_once.get(sample.verb, limits.CHOICES)
        most = min(limit, len(options)) if sample.several else 1
        if most > 1:
            title += f" (up to {most})" if most < len(options) else " (one or more)"
        return layout.select(Act(**self._ids, action=f"#{slot}"), title, options, most)

    def _add_branches(
        self, layout: MessageLayout, title: str, options: Sequence[SelectOption], slot: str
    ) -> MessageLayout:
        return layout.select(Narrow(**self._ids, words=f"#{slot}"), title, options)

    def _options(self, actions: Actions) -> list[SelectOption]:
        captions = ((each, self._caption(each)) for each in actions)
        return [option(label, str(each), detail) for each, (label, detail) in captions]

    def _branches(self, actions: Actions, depth: int) -> list[SelectOption]:
        """One option for each value that the actions have for an argument."""
        argument = list(actions[0].arguments().values())[depth]
        values = {" ".join(_words(each)[: depth + 2]): each.values[depth] for each in actions}
        captions = (
            (words, self._named(argument.caption(self._snapshot.view, value)))
            for words, value in values.items()
        )
        return [option(label, words, detail) for words, (label, detail) in captions]

    def _caption(self, action: Action[Any, Any]) -> Caption:
        return self._named(self._snapshot.caption_of(action))

    def _named(self, caption: Caption) -> Caption:
        return Caption(*(with_names(text, self._snapshot.names) for text in caption))


def _words(action: Action[Any, Any]) -> list[str]:
    return [action.verb, *action.words]
