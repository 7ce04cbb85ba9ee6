"""The one public message of a lobby."""

from discord import ButtonStyle

from bot.controls.help import ShowRules
from bot.controls.lobby import AddComputer, Join, Leave, Pick, RemoveComputer, SetOption, Start
from bot.referee.caller import names_in
from bot.referee.decks import SAVED_PICK, pools
from bot.referee.seating.lobby import options_of
from bot.referee.seating.picks import picks_in
from bot.ui import event_text
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import plain, small
from games import GAMES
from games.engine import AnyGame
from games.engine.state import seat_tag
from storage import Match, Status


def lobby(match: Match) -> MessageLayout:
    game = GAMES[match.game]
    layout = MessageLayout().text(f"### {game.title}", game.blurb).text(*roster(match))
    if match.status is not Status.LOBBY:
        closed = "The match has started." if match.card_set else "This lobby is closed."
        revealed = [] if match.live else event_text.seed(match)[:1]
        return layout.text(f"**{closed}**", *map(small, [event_text.commitment(match), *revealed]))

    layout.text(
        small(event_text.commitment(match)),
        small("Each player cuts the dice by any click here, or with a phrase in `/dice cut`."),
    )
    _add_selects(layout, match, game)
    layout.buttons(
        [
            button("Join", Join(match=match.id), ButtonStyle.primary),
            button("Leave", Leave(match=match.id)),
            button("Rules", ShowRules(game=match.game)),
        ]
    )
    hosts = [
        button("Start", Start(match=match.id), ButtonStyle.success),
        button("Add computer", AddComputer(match=match.id)),
    ]
    if any(holder.level for holder in match.holders):
        hosts.append(button("Remove computer", RemoveComputer(match=match.id)))
    return layout.buttons(hosts)


def roster(match: Match) -> list[str]:
    """The seats and the options. A pick is shown only in a game whose picks are open."""
    game = GAMES[match.game]
    lines = []
    for seat, (name, holder) in enumerate(zip(names_in(match), match.holders, strict=True)):
        pick = holder.pick.capitalize() if game.open_picks and holder.pick else ""
        in_lobby, unfit = match.status is Status.LOBBY, holder.deck_unfit
        chosen = holder.pick or (holder.deck_id and not unfit)
        notes = {
            "host": holder.user_id is not None and holder.user_id == match.host_id,
            pick or f"{game.pick_noun} chosen": in_lobby and chosen,
            f"needs another {game.pick_noun}": in_lobby and unfit,
            "cut with a phrase": holder.cut_chosen,
            "away": match.live and holder.away_until,
            "seat on offer": match.live and holder.offered,
        }
        facts = [note for note, holds in notes.items() if holds]
        lines.append(" · ".join([f"`{seat_tag(seat)}` **{plain(name)}**", *facts]))
    if match.status is Status.LOBBY:
        for seat in range(len(match.holders), game.players[-1]):
            lines.append(f"`{seat_tag(seat)}` {'needed' if seat < game.players[0] else 'open'}")
    options = (f"{name.capitalize()}: {each.word}" for name, each in options_of(match).items())
    return [*lines, " · ".join(options)]


def _add_selects(layout: MessageLayout, match: Match, game: AnyGame) -> None:
    picks = [option(name.capitalize(), name, blurb) for name, blurb in picks_in(game).items()]
    if game.name in pools():
        picks.append(option("One of my decks…", SAVED_PICK, "Build them with /deck."))
    if picks[1:]:
        invitation = f"Pick your {game.pick_noun}" + ("" if game.open_picks else ", in private")
        layout.select(Pick(match=match.id), invitation, picks)
    changes = [
        option(f"{name.capitalize()}: {word}", f"{name}={word}", setting.description)
        for name, setting in options_of(match).items()
        for word in setting.choices
        if word != setting.word
    ]
    layout.select(SetOption(match=match.id), "Change an option (host)", changes)
