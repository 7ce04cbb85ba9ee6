"""What a panel says besides its choices: lessons, a hint, and what cannot be taken back."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle

from bot.controls.panel import ActAnyway, ActOnPicks, Play
from bot.referee import PlayerSnapshot
from bot.referee.play import guidance
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import small, told
from bot.ui.choices import Choices
from games.engine import Action, Prominence
from games.engine.state import with_names
from games.engine.wording import series

_MOST_NAMED = 2
"""Of the picks that a warning holds back."""


def lessons(snapshot: PlayerSnapshot) -> list[str]:
    if not snapshot.actions:
        return []
    holder = snapshot.match.holders[snapshot.decision.seat]
    samples = {action.verb: action for action in snapshot.actions}
    return [
        f"> {_heading(snapshot, samples[verb])}. {lesson.text}"
        for verb, lesson in guidance.lessons_due(snapshot.game, holder, snapshot.actions).items()
    ]


def finality(snapshot: PlayerSnapshot, shown: Sequence[Action[Any, Any]]) -> str:
    """Names those of the choices that cannot be undone."""
    names = Choices(snapshot).names(shown)
    lessons = snapshot.game.guide.about(names)
    if 0 < len(names) == sum(lesson.final is True for lesson in lessons.values()):
        return small("This choice cannot be undone.")
    by_condition = defaultdict[str, list[str]](list)
    for verb, lesson in lessons.items():
        choices = (action for action in shown if action.verb == verb)
        if lesson.final is True:
            by_condition[""] += names[verb]
        elif lesson.final and any(action.may_be_final(snapshot.view) for action in choices):
            by_condition[f", {lesson.final}"] += names[verb]
    parts = [
        series((f"“{title}”" for title in by_condition[when]), "or") + when
        for when in sorted(by_condition)
    ]
    return (
        small(told(f"No undo after {'; nor after '.join(parts)}.", snapshot.names)) if parts else ""
    )


def rules_heading(snapshot: PlayerSnapshot, shown: Sequence[Action[Any, Any]]) -> str | None:
    """The part of the rulebook for the decision at hand."""
    usual = [action for action in shown if action.prominence is Prominence.USUAL]
    about = snapshot.game.guide.about({action.verb for action in usual or shown})
    return next((lesson.section for lesson in about.values()), None)


def hint(snapshot: PlayerSnapshot, advised: str) -> MessageLayout:
    action = next(each for each in snapshot.actions if str(each) == advised)
    label, detail = action.caption(snapshot.view)
    advice = f"**The computer would choose: {told(label, snapshot.names)}.**"
    layout = (
        MessageLayout()
        .rule()
        .text(advice, told(detail, snapshot.names), finality(snapshot, [action]))
    )
    take = button(
        with_names(label, snapshot.names), _act_anyway(snapshot, str(action)), ButtonStyle.primary
    )
    return layout.buttons([take, button("Back", Play(match=snapshot.match.id))])


def warning_question(
    snapshot: PlayerSnapshot, warning: str, picked: Sequence[str]
) -> MessageLayout:
    legal = {str(action): place for place, action in enumerate(snapshot.actions)}
    places = [legal[each] for each in picked if each in legal]
    actions = [snapshot.actions[place] for place in places]
    labels = series(f"“{action.caption(snapshot.view).label}”" for action in actions)
    if len(actions) > _MOST_NAMED:
        labels = f"these {len(actions)} picks"
    layout = (
        MessageLayout()
        .rule()
        .text(
            f"⚠️ **{warning}**",
            told(f"After {labels} it will be too late.", snapshot.names),
            finality(snapshot, actions),
            small("`/me warnings` switches these questions off."),
        )
    )
    back = button("Back", Play(match=snapshot.match.id), ButtonStyle.primary)
    go_on = ActOnPicks.of(snapshot.match.id, snapshot.decision, places)
    return layout.buttons([back, button("Go on anyway", go_on)])


def _act_anyway(snapshot: PlayerSnapshot, actions: str) -> ActAnyway:
    seat, decision = snapshot.decision
    return ActAnyway(match=snapshot.match.id, seat=seat, decision=decision, actions=actions)


def _heading(snapshot: PlayerSnapshot, sample: Action[Any, Any]) -> str:
    """Says where on the panel a lesson's verb is to be found."""
    if sample.prominence is Prominence.CLOSING:
        alone = sum(action.verb == sample.verb for action in snapshot.actions) == 1
        name = snapshot.caption_of(sample).label if alone else sample.title
        return f"**{told(name, snapshot.names)}**"
    return f"**{sample.title}**" + (", under More" if sample.prominence is Prominence.RARE else "")
