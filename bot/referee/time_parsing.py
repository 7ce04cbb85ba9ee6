"""Dates, time zones and lengths of time, as people type and read them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache, partial
from zoneinfo import available_timezones

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.referee.errors import Refusal
from games.engine.wording import closest, count, quoted, series, squash

_HOURS_IN = {"h": 1, "d": 24, "w": 7 * 24}
_LENGTH = re.compile(r"(?:in|for)?(\d{1,4})(h|hrs?|hours?|d|days?|w|weeks?)")
_YEAR_FIRST = re.compile(r"\s*\d{4}\D")
_FILLER = re.compile(r"\b(the|until|this)\b", re.IGNORECASE)
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60))


def span(seconds: float) -> str:
    """Say "3 days", in the largest unit that it has two of."""
    for unit, length in _UNITS:
        if seconds >= 2 * length:
            return count(round(seconds / length), unit)
    return "a minute"


def read_hours(typed: str) -> int | None:
    """Read "36 hours", "2d" or "1 week"."""
    found = _LENGTH.fullmatch(squash(typed))
    return int(found[1]) * _HOURS_IN[found[2][0]] if found else None


@cache
def time_zones() -> list[str]:
    """Those named for a place. The rest, such as Etc/GMT+5, do not mean what they seem to."""
    named = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc"))
    return ["UTC", *sorted(named)]


def read_time_zone(typed: str) -> str:
    """Read "Europe/Paris" or only "paris"."""
    wanted = squash(typed)
    zones = [zone for zone in time_zones() if f"/{squash(zone)}".endswith(f"/{wanted}")]
    zones = [zone for zone in zones if squash(zone) == wanted] or zones
    if len(zones) == 1:
        return zones[0]
    places = {zone.rpartition("/")[2]: zone for zone in time_zones()}
    near = closest(typed.rpartition("/")[2], places)
    advice = series(zones, "or") or (near and places[near])
    raise Refusal(
        f"{quoted(typed)} is not one time zone. "
        + (f"Did you mean {advice}?" if advice else "Type a large city near you.")
    )


def read_dates(typed: str, today: date) -> list[date]:
    """Each day to come that the text could mean: two for "4/5", and otherwise one."""
    if squash(typed) == "tomorrow":
        return [today + timedelta(days=1)]
    if hours := read_hours(typed):
        return [today + timedelta(days=-(-hours // 24))]
    readings = set()
    for day_first in (False,) if _YEAR_FIRST.match(typed) else (False, True):
        with suppress(ValueError, OverflowError):
            readings.add(_next(typed, today, day_first=day_first))
    if not readings:
        raise Refusal(f"{quoted(typed)} is not a date. Try “14 March”, “Friday” or “2 weeks”.")
    coming = sorted(day for day in readings if day > today)
    if not coming:
        raise Refusal(f"{quoted(typed)} is not after today.")
    return coming


def _next(typed: str, today: date, *, day_first: bool) -> date:
    """Whatever the text leaves out is filled in so as to give the next such day."""
    parse = partial(parser.parse, _FILLER.sub("", typed), dayfirst=day_first)
    probes = (parse(default=datetime(2000, 1, day)).day for day in (1, 2))
    if tuple(probes) == (1, 2):
        raise ValueError("it names no day")
    tomorrow = datetime.combine(today + timedelta(days=1), time())
    defaults = (tomorrow, tomorrow + relativedelta(months=1), tomorrow + relativedelta(years=1))
    days = [parse(default=each).date() for each in defaults]
    return next((day for day in days if day > today), days[0])
