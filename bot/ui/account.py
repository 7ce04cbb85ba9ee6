"""A person's own settings, matches and record."""

from collections.abc import Sequence
from datetime import date

from discord import ButtonStyle

from bot.controls.account import AwayUntil, SetTimeZone
from bot.referee.lookup.places import Place
from bot.referee.lookup.time_zones import local_time, zone_name
from bot.ui.base import limits
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import channel, moment, plain
from games.engine.wording import count, series
from storage import Match, Person

_MOST_PLACES = 15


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


def will_not_wait(matches: Sequence[Match]) -> str:
    """For someone who is going away for longer than these allow."""
    if not matches:
        return ""
    places = series(channel(each.channel_id) for each in matches[:_MOST_PLACES])
    return (
        f"⚠️ Your clock will run before then in {places}, "
        "where days away are capped or you are late already."
    )
