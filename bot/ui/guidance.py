"""What a panel says besides its choices: lessons, a hint, and what cannot be taken back."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from discord import ButtonStyle

from bot.referee import Outlook
from bot.referee.play import guidance
from bot.ui import controls, limits
from bot.ui.message import Sheet, button
from bot.ui.text import small, told
from games.engine import Action, Prominence
from games.engine.state import with_names
from games.engine.wording import series

_ROOM_FOR_ACTIONS = limits.CUSTOM_ID - 30
"""In a custom id, beside its tag and numbers."""


def lessons(outlook: Outlook) -> list[str]:
    if not outlook.actions:
        return []
    chair = outlook.match.chairs[outlook.decision.seat]
    samples = {action.verb: action for action in outlook.actions}
    return [
        f"> {_heading(outlook, samples[verb])}. {lesson.text}"
        for verb, lesson in guidance.lessons_due(outlook.game, chair, outlook.actions).items()
    ]


def finality(outlook: Outlook, shown: Sequence[Action[Any, Any]]) -> str:
    """Names those of the choices that cannot be undone."""
    titles = _titles(outlook, shown)
    by_condition = defaultdict(list)
    for verb, lesson in outlook.game.guide.about(titles).items():
        if lesson.final is True:
            by_condition[""].append(titles[verb])
        elif lesson.final:
            general = next(action.title for action in shown if action.verb == verb)
            by_condition[f", {lesson.final}"].append(general)
    if 0 < len(titles) == len(by_condition.get("", ())):
        return small("This choice cannot be undone.")
    parts = [
        series((f"“{title}”" for title in by_condition[when]), "or") + when
        for when in sorted(by_condition)
    ]
    return (
        small(told(f"No undo after {'; nor after '.join(parts)}.", outlook.names)) if parts else ""
    )


def rules_heading(outlook: Outlook, shown: Sequence[Action[Any, Any]]) -> str | None:
    """The part of the rulebook for the decision at hand."""
    usual = [action for action in shown if action.prominence is Prominence.USUAL]
    about = outlook.game.guide.about({action.verb for action in usual or shown})
    return next((lesson.section for lesson in about.values()), None)


def hint(outlook: Outlook) -> Sheet:
    action = guidance.hint(outlook)
    label, detail = action.caption(outlook.view)
    advice = f"**The computer would choose: {told(label, outlook.names)}.**"
    sheet = Sheet().rule().text(advice, told(detail, outlook.names), finality(outlook, [action]))
    take = button(
        with_names(label, outlook.names), _insist(outlook, str(action)), ButtonStyle.primary
    )
    return sheet.buttons([take, button("Back", controls.Play(match=outlook.match.id))])


def second_thought(outlook: Outlook, warning: str, picked: Sequence[str]) -> Sheet:
    """Offers as many of the picks again as one button can carry, and names those."""
    legal = {str(action): action for action in outlook.actions}
    lists = accumulate((each for each in picked if each in legal), "{};{}".format)
    carried = max((each for each in lists if len(each) <= _ROOM_FOR_ACTIONS), key=len, default="")
    actions = [legal[each] for each in carried.split(";") if each]
    labels = series(f"“{action.caption(outlook.view).label}”" for action in actions)
    sheet = (
        Sheet()
        .rule()
        .text(
            f"⚠️ **{warning}**",
            told(f"After {labels} it will be too late.", outlook.names),
            finality(outlook, actions),
            small("`/me warnings` switches these questions off."),
        )
    )
    back = button("Back", controls.Play(match=outlook.match.id), ButtonStyle.primary)
    return sheet.buttons([back, button("Go on anyway", _insist(outlook, carried))])


def _insist(outlook: Outlook, actions: str) -> controls.Insist:
    seat, decision = outlook.decision
    return controls.Insist(match=outlook.match.id, seat=seat, decision=decision, actions=actions)


def _titles(outlook: Outlook, shown: Sequence[Action[Any, Any]]) -> dict[str, str]:
    """What each verb goes by on the panel, where a lone choice has only its own label."""
    choices = Counter(action.verb for action in shown)
    return {
        action.verb: action.title
        if choices[action.verb] > 1
        else action.caption(outlook.view).label
        for action in shown
    }


def _heading(outlook: Outlook, sample: Action[Any, Any]) -> str:
    """Says where on the panel a lesson's verb is to be found."""
    if sample.prominence is Prominence.CLOSING:
        return f"**{told(_titles(outlook, outlook.actions)[sample.verb], outlook.names)}**"
    return f"**{sample.title}**" + (", under More" if sample.prominence is Prominence.RARE else "")
