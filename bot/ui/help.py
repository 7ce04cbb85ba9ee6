"""What a person can do right now, how to begin, and every command."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from discord import ButtonStyle, app_commands

from bot.controls.help import Help, Learn, ShowCommands, ShowSummary
from bot.controls.listings import ShowInbox, ShowTables
from bot.controls.lobby import AddComputer, Join, OpenLobby, Start
from bot.controls.panel import Play, ShowBoard
from bot.controls.seats import TakeSeat
from bot.controls.workshop import ListSets
from bot.referee import Caller
from bot.referee.caller import names_in
from bot.referee.seating.lobby import anyone_may_start
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import channel, plain, small
from bot.ui.lobby import read_the_cards
from bot.ui.posts import reference_buttons, standing_buttons
from games import GAMES
from games.engine.state import seat_tag
from games.engine.wording import series
from storage import Match, Status

AnyCommand = app_commands.Command[Any, ..., Any] | app_commands.Group

_MOST_LINKS = 5


def greeting() -> MessageLayout:
    """The one message that a server gets when the bot joins it."""
    layout = MessageLayout().text(
        "### Unjinxed",
        "I referee tabletop games for friends who take their turns hours apart. "
        "Anyone can check my dice.",
    )
    layout.extend(_ways_to_begin())
    return layout.text(small("`/help` says what you can do at any moment. Moderators have `/mod`."))


def here(caller: Caller, match: Match | None, own: Sequence[Match]) -> MessageLayout:
    """`match` is the channel's latest, and `own` are the person's live ones on the server."""
    layout = MessageLayout().text("### What you can do")
    if match and match.status is Status.LOBBY:
        layout.extend(_in_a_lobby(match, caller.user_id))
    elif match and match.live:
        layout.extend(_in_play(match, caller.user_id))
    else:
        if match and match.card_set:
            layout.text(f"This channel's match of {GAMES[match.game].title} is over.")
            layout.buttons(standing_buttons(match, over=True)).rule()
        layout.extend(_ways_to_begin())
    owed = [
        channel(each.channel_id)
        for each in own
        if each.channel_id != caller.channel_id and _is_up(each, caller.user_id)
    ]
    layout.rule().text(
        f"It is your move in {series(owed[:_MOST_LINKS])}." if owed else "",
        small("You can reset and repair matches with `/mod`.") if caller.manages else "",
    )
    lists = [button("My games", ShowInbox()), button("Tables", ShowTables())]
    if not (match and match.live):
        lists.append(button("Make cards", ListSets()))
    return layout.buttons([*lists, button("Every command", ShowCommands())])


def in_a_dm() -> MessageLayout:
    layout = MessageLayout().text(
        "### What you can do",
        "Matches are played in a server's channels, so use `/help` there to begin one. "
        "Here you can play from `/games`, build decks with `/deck`, read `/rules` "
        "and change your settings with `/me`.",
    )
    return layout.buttons([button("Every command", ShowCommands())])


def commands(every: Sequence[AnyCommand], group: str = "") -> MessageLayout:
    """One group's commands, or else those that stand alone."""
    groups = {each.name: each for each in every if isinstance(each, app_commands.Group)}
    if chosen := groups.get(group):
        layout = MessageLayout().text(f"### /{group}", chosen.description, *_lines(chosen.commands))
    else:
        layout = MessageLayout().text(
            "### Commands", *_lines(each for each in every if each.name not in groups)
        )
    others = [option(f"/{name}", name, each.description) for name, each in groups.items()]
    layout.select(ShowCommands(slot="groups"), "More commands", others[: limits.CHOICES])
    return layout.buttons([button("Back", Help())])


def _lines(listed: Iterable[AnyCommand]) -> Iterator[str]:
    return (f"- `/{each.qualified_name}` {each.description}" for each in listed)


def _ways_to_begin() -> MessageLayout:
    layout = MessageLayout().text(*(f"- **{game.title}.** {game.blurb}" for game in GAMES.values()))
    layout.text("**New to these?** Play one against the computer, with each decision explained.")
    layout.buttons(
        button(f"Learn {game.title}", Learn(game=name), ButtonStyle.primary)
        for name, game in GAMES.items()
    )
    games = [option(game.title, name) for name, game in GAMES.items()]
    return layout.select(OpenLobby(), "Or open a lobby for friends", games)


def _in_a_lobby(match: Match, user_id: int) -> MessageLayout:
    game, seated = GAMES[match.game], match.seat_of(user_id) is not None
    layout = MessageLayout().text(f"A lobby for **{game.title}** is open here.")
    buttons = [button("Summary", ShowSummary(game=game.name)), *read_the_cards(match.set_version)]
    if match.terms.arranged and not seated:
        return layout.text("Its two seats are taken. Follow it with `/watch`.").buttons(buttons)
    if not seated:
        layout.text("Take a seat, or follow the game with `/watch`.")
        return layout.buttons([button("Join", Join(match=match.id), ButtonStyle.primary), *buttons])
    layout.text(f"Choose your {game.pick_noun} with `/match pick`, or leave it to the dice.")
    if match.terms.arranged:
        ready = button("Ready", Start(match=match.id), ButtonStyle.success)
        return layout.text("It starts when you are both ready.").buttons([ready, *buttons])
    if user_id != match.host_id and not anyone_may_start(match):
        return layout.text("The host starts the match, and you are pinged to move.").buttons(
            buttons
        )
    if len(match.holders) < game.players[0]:
        layout.text("Wait for a friend to press Join, or play the computer.")
        step = button("Add computer", AddComputer(match=match.id), ButtonStyle.primary)
    else:
        layout.text("Start when everyone is here.")
        step = button("Start", Start(match=match.id), ButtonStyle.success)
    return layout.buttons([step, *buttons])


def _in_play(match: Match, user_id: int) -> MessageLayout:
    game, seat = GAMES[match.game], match.seat_of(user_id)
    owed = [
        name for name, holder in zip(names_in(match), match.holders, strict=True) if holder.clock
    ]
    waiting = plain(f"{game.title} is waiting for {series(owed) or 'the computer'}.")
    first = button("Play", Play(match=match.id), ButtonStyle.primary)
    if match.paused_at is not None:
        lines = ["A moderator has paused this match, and can go on with `/mod resume`."]
    elif seat is None:
        lines = [waiting, "`/watch` tells you when it ends, and `/replay` goes through it."]
        lines.append("For a game of your own, use `/match new thread:True`.")
        first = button("Board", ShowBoard(match=match.id), ButtonStyle.primary)
    elif _is_up(match, user_id):
        lines = [
            f"**It is your move in {game.title}.** Play shows your hand and all that you may do.",
            "`/undo` takes back a slip, `/card` explains a card, and `/do` lets you type moves.",
        ]
    else:
        lines = [
            f"{waiting} You are pinged when it is your move.",
            "`/nudge` pings them now, and `/me away` stops your own reminders for a while.",
            "`/orders` can answer for you, so that nobody waits." if game.questions else "",
        ]
    offers = [
        button(f"Take seat {seat_tag(number)}", TakeSeat(match=match.id, seat=number))
        for number, holder in enumerate(match.holders)
        if holder.offered and seat is None
    ]
    summary = button("Summary", ShowSummary(match=match.id, game=game.name))
    return (
        MessageLayout().text(*lines).buttons([first, *offers, summary, *reference_buttons(match)])
    )


def _is_up(match: Match, user_id: int) -> bool:
    seat = match.seat_of(user_id)
    return seat is not None and match.paused_at is None and bool(match.holders[seat].clock)
