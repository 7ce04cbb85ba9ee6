"""The one public message of a lobby."""

from discord import ButtonStyle

from bot.referee.caller import names_in, tag
from bot.referee.decks import SAVED_PICK, pools
from bot.referee.seating.lobby import options_of
from bot.referee.seating.picks import picks_in
from bot.ui import controls, event_text
from bot.ui.message import Sheet, button, option
from bot.ui.text import plain, small
from games import GAMES
from games.engine import AnyGame
from storage import Match, Status


def lobby(match: Match) -> Sheet:
    game = GAMES[match.game]
    sheet = Sheet().text(f"### {game.title}", game.blurb).text(*roster(match))
    if match.status is not Status.LOBBY:
        closed = "The match has started." if match.card_set else "This lobby is closed."
        revealed = [] if match.live else event_text.seed(match)[:1]
        return sheet.text(f"**{closed}**", *map(small, [event_text.commitment(match), *revealed]))

    sheet.text(
        small(event_text.commitment(match)),
        small("Each player cuts the dice by any click here, or with a phrase in `/dice cut`."),
    )
    _add_selects(sheet, match, game)
    sheet.buttons(
        [
            button("Join", controls.Join(match=match.id), ButtonStyle.primary),
            button("Leave", controls.Leave(match=match.id)),
            button("Rules", controls.ShowRules(game=match.game)),
        ]
    )
    hosts = [
        button("Start", controls.Start(match=match.id), ButtonStyle.success),
        button("Add computer", controls.AddComputer(match=match.id)),
    ]
    if any(chair.level for chair in match.chairs):
        hosts.append(button("Remove computer", controls.RemoveComputer(match=match.id)))
    return sheet.buttons(hosts)


def roster(match: Match) -> list[str]:
    """The seats and the options. A pick is shown only in a game whose picks are open."""
    game = GAMES[match.game]
    lines = []
    for seat, (name, chair) in enumerate(zip(names_in(match), match.chairs, strict=True)):
        pick = chair.pick.capitalize() if game.open_picks and chair.pick else ""
        chosen = chair.pick or chair.deck_id
        notes = {
            "host": chair.user_id is not None and chair.user_id == match.host_id,
            pick or f"{game.pick_noun} chosen": match.status is Status.LOBBY and chosen,
            "cut with a phrase": chair.cut_chosen,
            "away": match.live and chair.away_until,
            "seat on offer": match.live and chair.offered,
        }
        facts = [note for note, holds in notes.items() if holds]
        lines.append(" · ".join([f"`{tag(seat)}` **{plain(name)}**", *facts]))
    if match.status is Status.LOBBY:
        for seat in range(len(match.chairs), game.players[-1]):
            lines.append(f"`{tag(seat)}` {'needed' if seat < game.players[0] else 'open'}")
    options = (f"{name.capitalize()}: {each.word}" for name, each in options_of(match).items())
    return [*lines, " · ".join(options)]


def _add_selects(sheet: Sheet, match: Match, game: AnyGame) -> None:
    picks = [option(name.capitalize(), name, blurb) for name, blurb in picks_in(game).items()]
    if game.name in pools():
        picks.append(option("One of my decks…", SAVED_PICK, "Build them with /deck."))
    if picks[1:]:
        invitation = f"Pick your {game.pick_noun}" + ("" if game.open_picks else ", in private")
        sheet.select(controls.Pick(match=match.id), invitation, picks)
    changes = [
        option(f"{name.capitalize()}: {word}", f"{name}={word}", setting.description)
        for name, setting in options_of(match).items()
        for word in setting.choices
        if word != setting.word
    ]
    sheet.select(controls.SetOption(match=match.id), "Change an option (host)", changes)
