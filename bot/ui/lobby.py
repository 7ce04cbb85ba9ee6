"""The one public message of a lobby, and the host's page of further options."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.controls.help import ShowRules
from bot.controls.lobby import (
    MORE_OPTIONS,
    AddComputer,
    Join,
    Leave,
    Pick,
    RemoveComputer,
    SetCards,
    SetOption,
    Start,
)
from bot.controls.workshop import ShowSet
from bot.referee.caller import names_in
from bot.referee.decks import SAVED_PICK, pools
from bot.referee.match.loaded import LoadedMatch
from bot.referee.seating.arranged import WAIT_FOR_READY
from bot.referee.seating.lobby import anyone_may_start, is_rated
from bot.referee.seating.options import Setting, options_of, words_on_show
from bot.referee.seating.picks import picks_in
from bot.referee.server_sets import STANDARD
from bot.referee.timing.absences import cap_in_days
from bot.ui import event_text
from bot.ui.base import limits
from bot.ui.base.limits import batches
from bot.ui.base.message import MessageLayout, button, option
from bot.ui.base.text import plain, since, small
from games import GAMES
from games.engine.state import seat_tag
from games.engine.wording import count, quoted
from storage import Match, SeatHolder, Status


def lobby(loaded: LoadedMatch) -> MessageLayout:
    match, game = loaded.match, loaded.game
    layout = MessageLayout().text(f"### {game.title}", game.blurb).text(*roster(match))
    if match.status is not Status.LOBBY:
        closed = "The match has started." if match.card_set else "This lobby is closed."
        revealed = [] if match.live else event_text.seed(match)[:1]
        return layout.text(f"**{closed}**", *map(small, [event_text.commitment(match), *revealed]))

    layout.text(_how_it_starts(match), sample_decks_note(loaded.sample_decks))
    layout.text(
        small(event_text.commitment(match)),
        small("Each player cuts the dice by any click here, or with a phrase in `/dice cut`."),
    )
    _add_picks(layout, loaded)
    if not match.terms.league_id:
        _add_sets(layout, loaded)
        usual = {name: each for name, each in options_of(match).items() if not each.tucked_away}
        more = option("More options…", MORE_OPTIONS, "Ratings, house rules and the like.")
        changes = [*_changes(usual)[: limits.CHOICES - 1], more]
        layout.select(SetOption(match=match.id), "Change an option (host)", changes)
    for row in _buttons(match):
        layout.buttons(row)
    return layout


def more_options(match: Match) -> MessageLayout:
    layout = MessageLayout().text("### More options")
    if match.status is not Status.LOBBY:
        return layout.text("The match has started." if match.card_set else "This lobby is closed.")
    settings = {name: each for name, each in options_of(match).items() if each.tucked_away}
    lines = [
        f"- **{_label(name, each.word)}.** {each.description}" for name, each in settings.items()
    ]
    layout.text(*event_text.first(lines, limits.LAYOUT_TEXT - layout.length, "And others."))
    for slot, changes in enumerate(batches(_changes(settings), limits.CHOICES), start=1):
        layout.select(SetOption(match=match.id, slot=str(slot)), "Change one (host)", changes)
    return layout


def roster(match: Match) -> list[str]:
    """The seats, the options, and what follows from those."""
    game, in_lobby = GAMES[match.game], match.status is Status.LOBBY
    lines = [
        " · ".join([f"`{seat_tag(seat)}` **{plain(name)}**", *_facts(match, holder)])
        for seat, (name, holder) in enumerate(zip(names_in(match), match.holders, strict=True))
    ]
    if in_lobby and not match.terms.arranged:
        for seat in range(len(match.holders), game.players[-1]):
            lines.append(f"`{seat_tag(seat)}` {'needed' if seat < game.players[0] else 'open'}")
    lines.append(" · ".join(_label(name, word) for name, word in words_on_show(match).items()))
    if match.set_title:
        lines.append(f"Cards: **{plain(match.set_title)}**, this server's own. Not rated.")
    elif match.terms.rated:
        lines.append("**Rated.**" if is_rated(match) else "Not rated, as a computer has a seat.")
    if (cap := cap_in_days(match)) is not None:
        lines.append(small(f"A clock stops for at most {count(cap, 'day')} away in this match."))
    if in_lobby:
        advice = game.options.read(match.options).caution(), _expected_days(match)
        lines += map(small, filter(None, advice))
    return lines


def _facts(match: Match, holder: SeatHolder) -> Iterator[str]:
    """A pick is named only in a game whose picks are open."""
    game, in_lobby = GAMES[match.game], match.status is Status.LOBBY
    if holder.user_id is not None and holder.user_id == match.host_id:
        yield "host"
    if in_lobby and holder.deck_unfit:
        yield f"needs another {game.pick_noun}"
    elif in_lobby and holder.deck_id:
        yield f"own {game.pick_noun} chosen"
    elif in_lobby and holder.pick:
        yield holder.pick.capitalize() if game.open_picks else f"{game.pick_noun} chosen"
    if holder.cut_chosen:
        yield "cut with a phrase"
    if in_lobby and holder.ready:
        yield "**ready**"
    if match.live and holder.away_until:
        yield "away"
    if match.live and holder.offered:
        yield "seat on offer"


def _expected_days(match: Match) -> str:
    """For the table as it is and, while others can join, for a full one."""
    game, people = GAMES[match.game], sum(each.level is None for each in match.holders)
    if people == 1 and len(match.holders) > 1:
        return ""  # A computer keeps nobody waiting.
    seated = max(len(match.holders), game.players[0])
    most = seated if match.terms.arranged else match.terms.auto_start or game.players[-1]
    options = game.options.read(match.options)
    lengths = [
        f"{count(days, 'day')} for {players} players"
        for players in sorted({seated, max(most, seated)})
        if (days := game.expected_days(options, players))
    ]
    return f"Expect about {', or '.join(lengths)}, at two visits a day." if lengths else ""


def _how_it_starts(match: Match) -> str:
    if match.terms.arranged:
        by = since(match.idle.since + WAIT_FOR_READY) if match.idle else "in a day"
        return f"It starts when both are ready, or else {by}."
    if seats := match.terms.auto_start:
        noun = GAMES[match.game].pick_noun
        return f"It starts once {seats} seats are full. Picking your {noun} also takes a seat."
    return (
        "This lobby has been idle, so anyone in it can start it." if anyone_may_start(match) else ""
    )


def _add_picks(layout: MessageLayout, loaded: LoadedMatch) -> None:
    match, game = loaded.match, loaded.game
    picks = [option(name.capitalize(), name, blurb) for name, blurb in picks_in(loaded).items()]
    if game.name in pools() and not match.terms.starters_only:
        picks.append(option("One of my decks…", SAVED_PICK, "Build them with /deck."))
    if picks[1:]:
        invitation = f"Pick your {game.pick_noun}" + ("" if game.open_picks else ", in private")
        layout.select(Pick(match=match.id), invitation, picks[-limits.CHOICES :])


def _add_sets(layout: MessageLayout, loaded: LoadedMatch) -> None:
    """Nothing, on a server that has no set for the game."""
    match = loaded.match
    choices = [
        option(each.title, each.title, f"By {each.owner_name}. Not rated.")
        for each in loaded.sets
        if each.id != match.set_version
    ]
    if match.set_version:
        choices.insert(0, option("The standard cards", STANDARD))
    if choices:
        layout.select(SetCards(match=match.id), "Choose the cards (host)", choices)


def sample_decks_note(names: Collection[str]) -> str:
    first, *more = [plain(quoted(name)) for name in names] or [""]
    listed = f"a deck such as {first}" if more else first
    return f"To play with the new cards, pick {listed}, or build one." if names else ""


def read_the_cards(version_id: int | None) -> list[ui.Button[Any]]:
    return [button("Read the cards", ShowSet(version=version_id))] if version_id else []


def _changes(settings: Mapping[str, Setting]) -> list[SelectOption]:
    return [
        option(_label(name, word), f"{name}={word}", setting.description)
        for name, setting in settings.items()
        for word in setting.choices
        if word != setting.word
    ]


def _label(name: str, word: str) -> str:
    return f"{name.replace('_', ' ').capitalize()}: {word}"


def _buttons(match: Match) -> list[list[ui.Button[Any]]]:
    leave = button("Leave", Leave(match=match.id))
    rules = [button("Rules", ShowRules(game=match.game)), *read_the_cards(match.set_version)]
    if match.terms.arranged:
        ready = button("Ready", Start(match=match.id), ButtonStyle.success)
        return [[ready, *rules] if match.terms.league_id else [ready, leave, *rules]]
    hosts = [
        button("Start", Start(match=match.id), ButtonStyle.success),
        button("Add computer", AddComputer(match=match.id)),
    ]
    if any(holder.level for holder in match.holders):
        hosts.append(button("Remove computer", RemoveComputer(match=match.id)))
    return [[button("Join", Join(match=match.id), ButtonStyle.primary), leave, *rules], hosts]
