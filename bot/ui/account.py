"""A person's own settings, matches and record."""

from collections.abc import Sequence
from datetime import date

from discord import ButtonStyle

from bot.controls.account import AwayUntil, SetTimeZone
from bot.referee.accounts import Stats
from bot.referee.caller import names_in
from bot.referee.lookup.places import Place
from bot.referee.lookup.time_zones import local_time, zone_name
from bot.referee.time_parsing import span
from bot.ui import event_text
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import channel, moment, plain, since
from games import GAMES
from games.engine.wording import count, series
from storage import Match, Person, Status


def settings(person: Person, now: float) -> str:
    hours, away, zone = person.reminder_hours, person.away_until, person.time_zone
    quiet = f"{person.quiet_from:02}:00 to {person.quiet_until:02}:00"
    rows = {
        "reminders": f"after {count(hours, 'hour')}" if hours else "off",
        "timezone": f"{plain(zone_name(zone))}, where it is now {local_time(zone, now)}",
        "quiet": "none" if person.quiet_from == person.quiet_until else quiet,
        "away": f"until {moment(away)}" if away and away > now else "no",
        "dms": "on" if person.dms else "off",
        "text": "the board in words" if person.text_board else "off",
        "warnings": "on" if person.warnings else "off",
    }
    return "\n".join(["### Your settings", *(f"- `/me {key}`: {rows[key]}" for key in rows)])


def zone_gloss(place: Place, now: float) -> str:
    """Such as "Mumbai, India · Tue 19:30", to go beside the name of its zone."""
    time = local_time(place.zone, now)
    return time if place.name == zone_name(place.zone) else f"{place} · {time}"


def zone_set(place: Place, person: Person, now: float) -> str:
    return f"You now keep the time of {plain(str(place))}.\n{settings(person, now)}"


def which_zone(places: Sequence[Place], now: float) -> MessageLayout:
    def label(place: Place) -> str:
        return f"{_where(place)} · {local_time(place.zone, now)}"

    question = (
        "That could be several time zones. Which has your time?"
        if len(places) > 1
        else f"Do you mean {plain(_where(places[0]))}?"
    )
    return (
        MessageLayout()
        .text(question, "For anywhere else, use `/me timezone` with a large city near you.")
        .buttons(
            button(label(each), SetTimeZone(zone=each.zone)) for each in places[: limits.CHOICES]
        )
    )


def _where(place: Place) -> str:
    """A country may have several zones, so it is shown with the city that names this one."""
    if place.region:
        return str(place)
    zone = zone_name(place.zone)
    city = zone.rpartition("/")[2].replace("_", " ")
    return city if place.name in (zone, city) else f"{place.name} ({city})"


def which_date(days: Sequence[date]) -> MessageLayout:
    return (
        MessageLayout()
        .text("That date could be read two ways. When are you back?")
        .buttons(
            button(f"{day.day} {day:%B %Y}", AwayUntil(day=day), ButtonStyle.primary)
            for day in days
        )
    )


def games(matches: Sequence[Match], user_id: int) -> MessageLayout:
    if not matches:
        return MessageLayout().text(
            "You have no matches on this server. Open one with `/match new`."
        )
    heading = "### Your matches"
    lines = [_line(match, user_id) for match in matches]
    more = "You have more, which are further down the queue."
    return MessageLayout().text(
        heading, *event_text.first(lines, limits.LAYOUT_TEXT - len(heading) - 1, more)
    )


def stats(name: str, record: Stats) -> str:
    lines = [
        f"- {GAMES[each.game].title}: won {each.won} of {each.played}" for each in record.results
    ] or ["- No finished matches yet"]
    if record.typical_wait is not None:
        calls = count(record.moves, "call")
        lines.append(f"- Typically moves within {span(record.typical_wait)}, over {calls}")
    return "\n".join([f"### {plain(name)} on this server", *lines])


def _line(match: Match, user_id: int) -> str:
    names, own = names_in(match), match.seat_of(user_id)
    clock = None if own is None else match.holders[own].clock
    owed = [names[seat] for seat, holder in enumerate(match.holders) if holder.clock]
    if match.status is Status.LOBBY:
        state = "in the lobby"
    elif match.paused_at is not None:
        state = "paused"
    elif clock:
        state = f"**your move**, called {since(clock.since)}"
    else:
        state = plain(f"waiting for {series(owed) or 'the computer'}")
    watching = " (watching)" if own is None else ""
    return f"- {channel(match.channel_id)} {GAMES[match.game].title}{watching}: {state}"
