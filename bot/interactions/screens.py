"""The answers that both a command and a button can ask for."""

from contextlib import suppress
from datetime import date

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import caller_of
from bot.referee import Refusal
from bot.referee.accounts import Personal
from bot.referee.decks import SAVED_PICK
from bot.referee.history.export import export
from bot.referee.history.replay import frame_of
from bot.referee.lookup import cards as card_lookup
from bot.referee.moderation.requests import Moderation
from bot.referee.seating import lobby, picks, seats
from bot.ui import (
    account,
    cards,
    controls,
    decks,
    help,
    history,
    lookups,
    moderation,
    orders,
    rules,
)
from bot.ui.panel import USUAL, Focus, panel
from bot.ui.text import plain
from storage import Match


async def show_panel(interaction: Interaction, focus: Focus = USUAL, remark: str = "") -> None:
    """A computer's answer is waited for, since it would make the panel out of date at once."""
    referee, caller = interaction.client.referee, caller_of(interaction)
    await reply.acknowledge(interaction)
    await referee.computers.finish(caller.channel_id)
    outlook = await referee.outlook(caller)
    await reply.draw(interaction, panel, outlook, focus, remark)


async def match_here(interaction: Interaction) -> Match | None:
    """The channel's latest match, if it is a server's channel and has had one."""
    with suppress(Refusal):
        return await interaction.client.referee.match(caller_of(interaction))
    return None


async def show_help(interaction: Interaction) -> None:
    if interaction.guild_id is None:
        await reply.show(interaction, help.in_a_dm())
        return
    caller = caller_of(interaction)
    own = await Personal(interaction.client.referee, caller.user_id).matches(caller.guild_id)
    await reply.show(interaction, help.here(caller, await match_here(interaction), own))


async def show_summary(
    interaction: Interaction, game: str, match: int = 0, thread: int = 0
) -> None:
    person = await Personal(interaction.client.referee, interaction.user.id).settings()
    await reply.draw(interaction, rules.summary, game, match, thread, in_words=person.text_board)


async def show_log(interaction: Interaction, page: int = 0) -> None:
    caller = caller_of(interaction)
    async with interaction.client.referee.reading(caller) as dossier:
        dossier.check_started()
        entries = await dossier.read_log()
    events = dossier.events_in(entries, dossier.match.seat_of(caller.user_id))
    await reply.show(interaction, history.log(dossier.match, dossier.names, events, page))


async def send_export(interaction: Interaction) -> None:
    caller = caller_of(interaction)
    await interaction.response.defer(ephemeral=True, thinking=True)
    async with interaction.client.referee.reading(caller) as dossier:
        exported = await export(dossier)
    match = dossier.match
    name = f"{match.game}-{match.id}.json"
    if match.live:
        text = "This is what a spectator knows. The rest is added when the match ends."
    else:
        text = f"To check every roll and move, run `unjinxed verify {name}`."
    await reply.send_file(interaction, text, name, exported.model_dump_json(indent=1))


async def ask_to_concede(interaction: Interaction) -> None:
    caller = caller_of(interaction)
    async with interaction.client.referee.reading(caller) as dossier:
        ends_the_match = seats.check_can_concede(dossier, caller)
    consequence = (
        "You lose, and the match ends."
        if ends_the_match
        else "The computer takes your seat, and the channel is offered it."
    )
    confirm = controls.Concede(match=dossier.match.id, confirmed=True)
    await reply.show(interaction, lookups.question(f"Concede? {consequence}", confirm))


async def pick(interaction: Interaction, choice: str) -> None:
    referee, caller = interaction.client.referee, caller_of(interaction)
    if choice == SAVED_PICK:
        async with referee.reading(caller) as dossier:
            dossier.seat_of(caller.user_id)
        own = picks.decks_of(dossier, caller.user_id)
        await reply.show(interaction, decks.to_pick_from(dossier.match.id, list(own.values())))
        return
    picked = await referee.change(caller, lobby.pick, choice)
    told = f"You will play **{plain(picked)}**." if picked else "The dice will pick for you."
    await reply.say(interaction, told)


async def printings(interaction: Interaction, game: str | None) -> list[card_lookup.Printing]:
    caller = caller_of(interaction) if interaction.guild_id else None
    return await card_lookup.printings(interaction.client.referee, caller, game)


async def show_cards(interaction: Interaction, typed: str, game: str | None) -> None:
    found = card_lookup.search(await printings(interaction, game), typed)
    if len(found) == 1:
        await reply.draw(interaction, cards.card, found[0])
    else:
        await reply.show(interaction, cards.finds(typed, found))


async def show_board(interaction: Interaction, page: int = 0) -> None:
    await reply.acknowledge(interaction)
    outlook = await interaction.client.referee.outlook(caller_of(interaction))
    await reply.draw(interaction, lookups.board, outlook, page)


async def show_orders(interaction: Interaction) -> None:
    caller = caller_of(interaction)
    async with interaction.client.referee.reading(caller) as dossier:
        dossier.check_live()
        sheet = orders.settings(dossier.match, dossier.seat_of(caller.user_id))
    await reply.show(interaction, sheet)


async def show_replay(interaction: Interaction, step: int = 0, viewer: int | None = None) -> None:
    caller = caller_of(interaction)
    await reply.acknowledge(interaction)
    async with interaction.client.referee.reading(caller) as dossier:
        frame = await frame_of(dossier, caller.user_id, step, viewer)
    await reply.draw(interaction, history.replay, frame)


async def rematch(interaction: Interaction) -> None:
    await interaction.client.referee.rematch(caller_of(interaction))
    await reply.say(interaction, "A lobby is open with the same seats, and you are its host.")


async def show_audit(interaction: Interaction, page: int = 0) -> None:
    rulings = await Moderation(interaction.client.referee, caller_of(interaction)).audit()
    await reply.show(interaction, moderation.audit(rulings, page))


async def go_away(interaction: Interaction, back_on: date) -> None:
    referee = interaction.client.referee
    person = await Personal(referee, interaction.user.id).go_away(back_on)
    await reply.say(interaction, account.settings(person, referee.clock()))
