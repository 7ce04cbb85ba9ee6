"""Dates and lengths of time, as people type and read them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import partial

from dateutil import parser
from dateutil.relativedelta import MO, relativedelta

from bot.referee.errors import Refusal
from bot.referee.time_units import DAY, HOUR, MINUTE
from games.engine.wording import count, quoted

_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(_NUMBER_WORDS.split(), start=1)}
_LENGTHS = {
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], relativedelta(hours=1)),
    **dict.fromkeys(["d", "day", "days"], relativedelta(days=1)),
    **dict.fromkeys(["w", "wk", "wks", "week", "weeks"], relativedelta(weeks=1)),
    **dict.fromkeys(["fortnight", "fortnights"], relativedelta(weeks=2)),
    **dict.fromkeys(["month", "months"], relativedelta(months=1)),
    **dict.fromkeys(["year", "years"], relativedelta(years=1)),
}
_LENGTH = re.compile(r"(?:in |for )?(?:(\d{1,4}) ?|([a-z]+) )([a-z]+)")
_YEAR_FIRST = re.compile(r"\d{4}\D")
_FILLERS = ("the", "until", "till", "this", "coming", "back", "on")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKDAY_FOR = {day[:end]: day for day in _WEEKDAYS for end in range(3, len(day))} | {
    "weds": "wednesday"
}
_WORD = re.compile(r"[a-z]+")
_A_COUPLE = re.compile(r"\b(?:a )?couple(?: of)?\b")
_RANGE = re.compile(r"(?<![\d:-])\d{1,2}(?:st|nd|rd|th)? ?(?:[-–]|to) ?\d{1,2}(?![\d-])")
_UNITS = (("day", DAY), ("hour", HOUR), ("minute", MINUTE))


def span(seconds: float) -> str:
    """Say "3 days", in the largest unit that it has two of."""
    for unit, length in _UNITS:
        if seconds >= 2 * length:
            return count(round(seconds / length), unit)
    return "a minute"


def read_hours(typed: str) -> int | None:
    """Read "36 hours", "2d" or "a week". A month is no number of hours."""
    length = _read_length(_phrase(typed))
    if length is None or length.months or length.years:
        return None
    return length.days * 24 + length.hours


def read_dates(typed: str, today: date) -> list[date]:
    """Each day to come that the text could mean: two for "4/5" or "next week", and else one."""
    phrase = _phrase(typed)
    words = _WORD.findall(phrase)
    if words and _RANGE.search(phrase):
        raise Refusal(f"{quoted(typed)} looks like several days. Give only the day you are back.")
    readings = _relative_dates(phrase, today) or _calendar_dates(phrase, today)
    if not readings:
        raise Refusal(f"{quoted(typed)} is not a date. Try “14 March”, “Friday” or “2 weeks”.")
    coming = sorted(day for day in readings if day > today)
    if not coming:
        raise Refusal(f"{quoted(typed)} is {_in_full(max(readings))}, which is not after today.")
    named = set(words).intersection(_WEEKDAYS)
    agreeing = [day for day in coming if named <= {_WEEKDAYS[day.weekday()]}]
    if not agreeing:
        clash = f"{_in_full(coming[0])} is a {coming[0]:%A}"
        raise Refusal(f"{quoted(typed)} names two days: {clash}. Give the date or the weekday.")
    return agreeing


def _in_full(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _phrase(typed: str) -> str:
    words = typed.casefold().replace(", ", " ").rstrip(".! ").split()
    phrase = _A_COUPLE.sub("2", " ".join(word for word in words if word not in _FILLERS))
    return _WORD.sub(lambda word: _WEEKDAY_FOR.get(word[0], word[0]), phrase)


def _read_length(phrase: str) -> relativedelta | None:
    found = _LENGTH.fullmatch(phrase)
    if not found or found[3] not in _LENGTHS:
        return None
    number = int(found[1]) if found[1] else _NUMBERS.get(found[2])
    return _LENGTHS[found[3]] * number if number else None


def _relative_dates(phrase: str, today: date) -> set[date]:
    if length := _read_length(phrase):
        # Hours that are left over run into one more day.
        days = length.days + bool(length.hours)
        with suppress(ValueError):
            return {today + relativedelta(years=length.years, months=length.months, days=days)}
    tomorrow, week = today + timedelta(days=1), timedelta(weeks=1)
    monday = tomorrow + relativedelta(weekday=MO)
    match phrase.split():
        case ["tomorrow"]:
            return {tomorrow}
        case ["day", "after", "tomorrow"]:
            return {tomorrow + timedelta(days=1)}
        case ["next", "week"]:
            return {monday, today + week}
        case ["next", "month"]:
            return {today + relativedelta(months=1, day=1), today + relativedelta(months=1)}
        case [word, "next", "week"] | ["next", "week", word] if word in _WEEKDAYS:
            return {monday + timedelta(days=_WEEKDAYS.index(word))}
        case ["next", word] if word in _WEEKDAYS:
            # Said on a Monday, "next Friday" is in four days to some and in eleven to others.
            coming = tomorrow + relativedelta(weekday=_WEEKDAYS.index(word))
            return {coming, coming + week} if coming < monday else {coming}
    return set()


def _calendar_dates(phrase: str, today: date) -> set[date]:
    readings = set()
    for day_first in (False,) if _YEAR_FIRST.match(phrase) else (False, True):
        with suppress(ValueError, OverflowError):
            readings.add(_next(phrase, today, day_first=day_first))
    return readings


def _next(phrase: str, today: date, *, day_first: bool) -> date:
    """Whatever the text leaves out is filled in so as to give the next such day."""
    parse = partial(parser.parse, phrase, dayfirst=day_first, ignoretz=True)
    probes = (parse(default=datetime(2000, 1, day)).day for day in (1, 2))
    if tuple(probes) == (1, 2):
        raise ValueError("it names no day")
    tomorrow = datetime.combine(today + timedelta(days=1), time())
    defaults = (tomorrow, tomorrow + relativedelta(months=1), tomorrow + relativedelta(years=1))
    days = [parse(default=each).date() for each in defaults]
    return next((day for day in days if day > today), days[0])
