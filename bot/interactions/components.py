"""What each button and select does. Clicks are routed by custom id, so they outlive a restart."""

from collections.abc import Awaitable
from typing import Any

import discord

from bot.client import Interaction
from bot.interactions import deck_editor, open_match, reply, screens
from bot.interactions.reply import answered, caller_of
from bot.referee import Refusal
from bot.referee.accounts import Personal
from bot.referee.caller import Decision
from bot.referee.moderation.requests import Moderation
from bot.referee.play import guidance, moves, standing_orders, undo
from bot.referee.seating import lobby, seats
from bot.referee.timing import overdue
from bot.ui import controls, help, moderation, rules
from bot.ui.message import Sheet
from bot.ui.panel import Focus, panel
from games.engine import find_game

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_LOBBY_BUTTONS = {
    controls.Join: lobby.join,
    controls.Leave: lobby.leave,
    controls.AddComputer: lobby.add_computer,
    controls.RemoveComputer: lobby.remove_computer,
    controls.Start: lobby.start,
}


async def on_interaction(interaction: Interaction) -> None:
    if interaction.type in _ROUTED:
        await _click(interaction)


@answered
async def _click(interaction: Interaction) -> None:
    picked = _given(interaction)
    match controls.decode(interaction.custom_id or ""):
        case None:
            raise Refusal("That button is not one that this bot knows. Use /play instead.")
        case controls.Matchless() as control:
            await _outside_a_match(interaction, control, picked[0] if picked else "")
        case controls.ForDecision() as control:
            await _decide(interaction, control, picked)
        case controls.Looking() as control:
            await _look(interaction, control, picked)
        case control:
            await _manage(interaction, control, picked)


async def _decide(
    interaction: Interaction, control: controls.ForDecision, picked: list[str]
) -> None:
    referee, caller = interaction.client.referee, caller_of(interaction)
    decision = Decision(control.seat, control.decision)

    async def take_back() -> str:
        return f"You took back “{await referee.change(caller, undo.undo, decision)}”."

    match control:
        case controls.Act(action=action):
            await _act(interaction, decision, picked or [action], sure=False)
        case controls.Insist(actions=actions):
            await _act(interaction, decision, actions.split(";"), sure=True)
        case controls.Hint():
            await _refocus(interaction, decision, Focus(hint=True))
        case controls.Undo():
            await _then_show_panel(interaction, take_back())
        case controls.Narrow(words=words, page=page):
            await _refocus(interaction, decision, Focus(picked[0] if picked else words, page))
        case controls.More():
            await _refocus(interaction, decision, Focus(rare=True))
        case controls.Remedy(choice=choice):
            await referee.change(caller, overdue.remedy, decision, choice)
            await interaction.response.defer()


async def _look(interaction: Interaction, control: controls.Looking, picked: list[str]) -> None:
    match control:
        case controls.Play():
            await screens.show_panel(interaction)
        case controls.ShowBoard(page=page):
            await screens.show_board(interaction, page)
        case controls.ShowLog(page=page):
            await screens.show_log(interaction, page)
        case controls.ShowOrders():
            await screens.show_orders(interaction)
        case controls.Replay(step=step, viewer=viewer):
            viewer = _number(picked, viewer)
            await screens.show_replay(interaction, step, viewer - 1 if viewer else None)
        case controls.Export():
            await screens.send_export(interaction)


async def _manage(interaction: Interaction, control: controls.Control, picked: list[str]) -> None:
    referee, caller = interaction.client.referee, caller_of(interaction)
    value = picked[0] if picked else ""
    match control:
        case controls.SetOption():
            option, _, word = value.partition("=")
            await referee.change(caller, lobby.set_option, option, word)
            await interaction.response.defer()
        case controls.Pick():
            await screens.pick(interaction, value)
        case controls.GiveOrder(question=question, fight=fight, from_panel=True):
            giving = referee.change(caller, standing_orders.give, question, value, fight or None)
            await _then_show_panel(interaction, giving)
        case controls.GiveOrder(question=question):
            await referee.change(caller, standing_orders.give, question, value)
            await screens.show_orders(interaction)
        case controls.Concede(confirmed=False):
            await screens.ask_to_concede(interaction)
        case controls.Concede():
            await referee.change(caller, seats.concede)
            await screens.show_panel(interaction)
        case controls.TakeSeat(seat=seat):
            await referee.change(caller, seats.take, seat)
            await screens.show_panel(interaction)
        case controls.Rematch():
            await screens.rematch(interaction)
        case controls.ConfirmRuling(ruling=ruling_id):
            ruling = await Moderation(referee, caller).confirm(ruling_id)
            await reply.show(interaction, Sheet().text(moderation.announcement(ruling)))
        case _:
            await referee.change(caller, _LOBBY_BUTTONS[type(control)])
            if reply.in_place(interaction):
                await screens.show_help(interaction)
            else:
                await interaction.response.defer()


async def _outside_a_match(
    interaction: Interaction, control: controls.Matchless, value: str
) -> None:
    match control:
        case controls.Help():
            await screens.show_help(interaction)
        case controls.ShowCommands():
            every = interaction.client.tree.get_commands(type=discord.AppCommandType.chat_input)
            await reply.show(interaction, help.commands(every, value))
        case controls.ShowRules(match=match, game=game, page=page):
            chosen = controls.decode(f"{control.tag}:{match}:{value}")
            if isinstance(chosen, controls.ShowRules):
                game, page = chosen.game, chosen.page
            await reply.show(interaction, rules.page(game, page, match))
        case controls.ShowSummary(match=match, game=game):
            await screens.show_summary(interaction, game, match)
        case controls.Learn(game=game):
            await open_match.guided_game(interaction, game)
        case controls.OpenLobby():
            await open_match.lobby_here(interaction, find_game(value).name)
        case controls.ForDecks():
            await deck_editor.answer(interaction, control, value)
        case controls.ShowCard():
            game, _, name = value.partition(":")
            await screens.show_cards(interaction, name, game)
        case controls.ShowAudit(page=page):
            await screens.show_audit(interaction, page)
        case controls.AwayUntil(day=day):
            await screens.go_away(interaction, day)
        case controls.Forget():
            await reply.acknowledge(interaction)
            await Personal(interaction.client.referee, interaction.user.id).forget()
            await reply.show(interaction, Sheet().text("The bot has forgotten you."))


async def _act(
    interaction: Interaction, decision: Decision, actions: list[str], *, sure: bool
) -> None:
    referee, caller = interaction.client.referee, caller_of(interaction)
    try:
        async with reply.acknowledging(interaction):
            outcome = await referee.change(caller, guidance.act, actions, decision, sure=sure)
    except guidance.LeftUndone as slip:
        await _refocus(interaction, decision, Focus(held_back=actions, warning=str(slip)))
    except Refusal as refusal:
        await screens.show_panel(interaction, remark=str(refusal))
    else:
        await screens.show_panel(interaction, remark=outcome.stopped)


async def _then_show_panel(interaction: Interaction, change: Awaitable[str | None]) -> None:
    """Commit, and then draw. A refused click brings the panel as it now is."""
    try:
        async with reply.acknowledging(interaction):
            remark = await change
    except Refusal as refusal:
        remark = str(refusal)
    await screens.show_panel(interaction, remark=remark or "")


async def _refocus(interaction: Interaction, decision: Decision, focus: Focus) -> None:
    await reply.acknowledge(interaction)
    outlook = await interaction.client.referee.outlook(caller_of(interaction))
    if outlook.actions and outlook.decision == decision:
        await reply.draw(interaction, panel, outlook, focus)
    else:
        await reply.draw(interaction, panel, outlook, remark=moves.STALE)


def _given(interaction: Interaction) -> list[str]:
    """What a select chose, or what was written in a form's fields."""
    data: dict[str, Any] = dict(interaction.data or {})
    written = [label["component"]["value"] for label in data.get("components", ())]
    return [str(each) for each in data.get("values", written)]


def _number(picked: list[str], default: int) -> int:
    """What a select chose, or else what the button said."""
    return int(picked[0]) if picked else default
