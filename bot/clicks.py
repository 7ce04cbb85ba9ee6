"""What each button and select does. Clicks are routed by custom id, so they outlive a restart."""

import discord

from bot import reply, screens
from bot.client import Interaction
from bot.referee import Refusal, lobby, play, seats
from bot.referee.play import Decision
from bot.reply import answered, caller_of
from bot.ui import controls, reference
from bot.ui.panel import Focus, panel

_LOBBY_BUTTONS = {
    controls.Join: lobby.join,
    controls.Leave: lobby.leave,
    controls.AddComputer: lobby.add_computer,
    controls.RemoveComputer: lobby.remove_computer,
    controls.Start: lobby.start,
}


async def on_interaction(interaction: Interaction) -> None:
    if interaction.type is discord.InteractionType.component:
        await _click(interaction)


@answered
async def _click(interaction: Interaction) -> None:
    referee, caller = interaction.client.referee, caller_of(interaction)
    values = dict(interaction.data or {}).get("values")
    picked = [str(each) for each in values] if isinstance(values, list) else []

    match controls.decode(interaction.custom_id or ""), picked:
        case controls.Control() as control, _ if type(control) in _LOBBY_BUTTONS:
            await referee.change(caller, _LOBBY_BUTTONS[type(control)])
            await interaction.response.defer()
        case controls.SetOption(), [setting]:
            option, _, value = setting.partition("=")
            await referee.change(caller, lobby.set_option, option, value)
            await interaction.response.defer()
        case controls.Pick(), [choice]:
            await screens.pick(interaction, choice)
        case controls.Play(), _:
            await screens.show_panel(interaction)
        case controls.Act() as act, _:
            await _act(interaction, Decision(act.seat, act.decision), picked or [act.action])
        case controls.Narrow() as narrow, _:
            words = picked[0] if picked else narrow.words
            await _refocus(interaction, narrow, Focus(words, narrow.page))
        case controls.More() as more, _:
            await _refocus(interaction, more, Focus(rare=True))
        case controls.ShowLog(page=page), _:
            await screens.show_log(interaction, page)
        case controls.ShowRules(page=page), _:
            page = int(picked[0]) if picked else page
            await reply.show(interaction, reference.rules(await referee.match(caller), page))
        case controls.Export(), _:
            await screens.send_export(interaction)
        case controls.Concede(confirmed=False), _:
            await screens.ask_to_concede(interaction)
        case controls.Concede(), _:
            await referee.change(caller, seats.concede)
            await screens.show_panel(interaction)
        case controls.TakeSeat(seat=seat), _:
            await referee.change(caller, seats.take, seat)
            await screens.show_panel(interaction)
        case _:
            raise Refusal("That button is not one that this bot knows. Use /play instead.")


async def _act(interaction: Interaction, decision: Decision, actions: list[str]) -> None:
    """Commit, then acknowledge, then draw. A refused click brings the panel as it now is."""
    try:
        outcome = await interaction.client.referee.change(
            caller_of(interaction), play.act, actions, decision
        )
        remark = outcome.stopped
    except Refusal as refusal:
        remark = str(refusal)
    await screens.show_panel(interaction, remark=remark)


async def _refocus(interaction: Interaction, control: controls.ForDecision, focus: Focus) -> None:
    await reply.acknowledge(interaction)
    outlook = await interaction.client.referee.outlook(caller_of(interaction))
    if outlook.actions and outlook.decision == (control.seat, control.decision):
        await reply.draw(interaction, panel, outlook, focus)
    else:
        await reply.draw(interaction, panel, outlook, remark=play.STALE)
