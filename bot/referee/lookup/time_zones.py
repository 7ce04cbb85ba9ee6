"""A time zone as people say it: a city, a country, an abbreviation or an offset.

Whatever is said becomes a key that `ZoneInfo` opens.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import chain, islice
from typing import TypeAlias
from zoneinfo import ZoneInfo

from rapidfuzz import fuzz, process

from bot.referee.errors import Refusal
from bot.referee.lookup.places import WELL_KNOWN, Place, key_of, places, words_of
from games.engine.wording import quoted

_OFFSET = re.compile(r"(?:utc|gmt)?([-+−–])([0-9]{1,2})(?::?([0-5][0-9]))?")
_WORD_TIME = re.compile(r"(?<=.)(?:standard|daylight|summer)?time$")
_FIXED = re.compile(r"Etc/GMT([-+])(\d+)")
_WHOLE_HOURS = range(-12, 15)
_A_SLIP_OF_THE_FINGER = 80
_NAMESAKE_SHARE = 0.1
"""A city smaller than this share of its namesake is not offered: London is not in Ontario."""
_ABBREVIATION_SHARE = 0.25
"""Likewise among zones with one abbreviation and one offset: EST is not Jamaica's."""

Offsets: TypeAlias = tuple[timedelta | None, ...]


def zone_name(zone: str) -> str:
    """A key as people should see it. The sign in Etc/GMT-2 is the opposite of theirs."""
    if fixed := _FIXED.fullmatch(zone):
        return f"UTC{'+' if fixed[1] == '-' else '-'}{fixed[2]}"
    return zone


def local_time(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%a %H:%M}"


def read_time_zone(typed: str, now: float) -> list[Place]:
    """Each zone that the text could mean, the likeliest first. No two keep the same time."""
    if meant := _meanings(typed, _year(now)):
        return meant
    guess = _nearest(typed)
    advice = f"Did you mean {guess}?" if guess else "Type a large city near you, or your country."
    raise Refusal(f"{quoted(typed)} is not a place or a time zone that the bot knows. {advice}")


def suggest_time_zones(typed: str, now: float, most: int) -> list[Place]:
    """What the text means as it stands, and then what it could be the start of."""
    known, key, words = places(), key_of(typed), words_of(typed)
    begun = [each for each in (*known.regions, *known.cities) if each.key.startswith(key)]
    begun.sort(key=lambda place: -place.population)
    zones = (each for each in known.zones if _begins_words(words, each.zone))
    by_zone: dict[str, Place] = {}
    for place in chain(_meanings(typed, _year(now)), begun if key else (), zones):
        by_zone.setdefault(place.zone, place)
    return list(islice(by_zone.values(), most))


def _year(now: float) -> int:
    return datetime.fromtimestamp(now, UTC).year


def _begins_words(starts: Sequence[str], zone: str) -> bool:
    words = words_of(zone)
    return all(any(word.startswith(start) for word in words) for start in starts)


def _meanings(typed: str, year: int) -> list[Place]:
    compact = "".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if offset := _OFFSET.fullmatch(compact):
        sign = 1 if offset[1] == "+" else -1
        return _at_offset(sign * int(offset[2]), sign * int(offset[3] or 0), year)
    if not (key := key_of(typed)):
        return []
    if key in ("utc", "gmt"):
        return _at_offset(0, 0, year)
    keys = dict.fromkeys([key, _WORD_TIME.sub("", key)])
    readings = (reading for each in keys for reading in _readings(each, year))
    return _one_of_each_time(next(filter(None, readings), []), year)


def _readings(key: str, year: int) -> Iterator[list[Place]]:
    """The ways to take a name. Only the first that finds anything counts."""
    known, abbreviations = places(), _abbreviations(year)
    yield [each for each in known.zones if key.endswith(each.key) and key_of(each.zone) == key]
    yield _likeliest_users(abbreviations.get(key, []), key, year)
    regions = [each for each in known.regions if each.key == key]
    yield _without_small_namesakes(regions, [each for each in known.cities if each.key == key])
    yield [each for each in known.zones if each.key == key]

    # ET is Ethiopia's code, and also Eastern Time.
    standard = f"{key[:-1]}st" if key.endswith("t") and f"{key[:-1]}dt" in abbreviations else ""
    seasonless = _likeliest_users(abbreviations.get(standard, []), standard, year)
    regions = [each for each in known.regions if f" {key} " in each.other_keys]
    cities = [each for each in known.cities if f" {key} " in each.other_keys]
    yield _without_small_namesakes([*seasonless, *regions], cities)
    yield [
        each
        for each in known.cities
        if key.startswith(each.key)
        and each.region
        and key.removeprefix(each.key) in each.region.spellings()
    ]


def _without_small_namesakes(regions: Sequence[Place], cities: Sequence[Place]) -> list[Place]:
    largest = max((each.population for each in (*regions, *cities)), default=0)
    return [*regions, *(each for each in cities if each.population >= largest * _NAMESAKE_SHARE)]


def _at_offset(hours: int, minutes: int, year: int) -> list[Place]:
    """The tz database has fixed zones for whole hours alone, so a place stands in for the rest."""
    if not minutes:
        zone = f"Etc/GMT{-hours:+}" if hours else "UTC"
        return [Place(zone_name(zone), zone, 0, "")] if hours in _WHOLE_HOURS else []
    wanted = timedelta(hours=hours, minutes=minutes)
    ever = [each for each in places().zones if wanted in _offsets(each.zone, year)]
    always = [each for each in ever if set(_offsets(each.zone, year)) == {wanted}]
    return always[:1] or _one_of_each_time(ever, year)


def _likeliest_users(zones: Sequence[Place], abbreviation: str, year: int) -> list[Place]:
    """For each offset that an abbreviation stands for, the zones where most of its users live."""
    by_offset: defaultdict[timedelta | None, list[Place]] = defaultdict(list)
    for place in _one_of_each_time(zones, year):
        by_offset[_seasons(place.zone, year)[abbreviation]].append(place)
    return [
        place
        for rivals in by_offset.values()
        for place in rivals
        if place.population >= rivals[0].population * _ABBREVIATION_SHARE
    ]


def _one_of_each_time(found: Iterable[Place], year: int) -> list[Place]:
    """Of places whose clocks agree all year, keep the first, with the population of them all."""
    kept: dict[Offsets, Place] = {}
    for place in found:
        offsets = _offsets(place.zone, year)
        if first := kept.get(offsets):
            place = first._replace(population=first.population + place.population)
        kept[offsets] = place
    return sorted(kept.values(), key=lambda place: -place.population)


def _offsets(zone: str, year: int) -> Offsets:
    """Twice a month, which tells apart the dates on which countries change their clocks."""
    info = ZoneInfo(zone)
    days = (datetime(year, month, day) for month in range(1, 13) for day in (1, 15))
    return tuple(map(info.utcoffset, days))


def _seasons(zone: str, year: int) -> dict[str, timedelta | None]:
    """A zone's abbreviations in winter and in summer, each with its offset."""
    info = ZoneInfo(zone)
    moments = (datetime(year, month, 15, tzinfo=info) for month in (1, 7))
    return {str(each.tzname()).casefold(): each.utcoffset() for each in moments}


@lru_cache(maxsize=1)
def _abbreviations(year: int) -> Mapping[str, list[Place]]:
    users = defaultdict(list)
    for place in places().zones:
        for abbreviation in filter(str.isalpha, _seasons(place.zone, year)):
            users[abbreviation].append(place)
    return dict(users)


def _nearest(typed: str) -> Place | None:
    """Among all the world's towns, almost any word would be near to one."""
    known, key = places(), key_of(typed.rpartition("/")[2])
    cities = (each for each in known.cities if each.population >= WELL_KNOWN)
    every = [each for each in (*known.regions, *known.zones, *cities) if each.key[:1] == key[:1]]
    found = process.extractOne(
        key,
        [each.key for each in every],
        scorer=fuzz.ratio,
        score_cutoff=_A_SLIP_OF_THE_FINGER,
    )
    return every[found[2]] if found else None
