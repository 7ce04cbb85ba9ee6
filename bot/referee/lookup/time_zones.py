"""A time zone as people say it: a city, a country, an abbreviation or an offset.

Whatever is said becomes a key that `ZoneInfo` opens.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from itertools import chain, islice
from typing import TypeAlias
from zoneinfo import ZoneInfo, available_timezones

from rapidfuzz import fuzz, process

from bot.referee.errors import Refusal
from bot.referee.lookup.places import WELL_KNOWN, Place, initials_of, key_of, places, words_of
from games.engine.wording import quoted

_OFFSET = re.compile(r"(?:utc|gmt)?([-+−–])([0-9]{1,2})(?:[:.]?([0-5][0-9]))?")
_MINUTES_FOR = {".0": ":00", ".5": ":30", ".50": ":30", ".75": ":45"}
_FRACTION = re.compile(r"[.,]([0-9]{1,2})$")
_WORD_TIME = re.compile(r"(?<=.)(?:standard|daylight|summer)?time$")
_FIXED = re.compile(r"Etc/GMT([-+])([0-9]{1,2})", re.IGNORECASE)
_WHOLE_HOURS = range(-12, 15)
_CODE_LENGTH = 2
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
    """Each zone that the text could mean, the likeliest first. No two keep the same time.

    Ask the person unless there is just one, and it is not `doubtful`.
    """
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
    if fixed := _FIXED.fullmatch(compact):
        # The zone of this name comes first, though most who type it mean the opposite sign.
        hours = int(fixed[1] + fixed[2])
        return list(dict.fromkeys([*_at_offset(-hours, 0, year), *_at_offset(hours, 0, year)]))
    if offset := _OFFSET.fullmatch(_FRACTION.sub(_in_minutes, compact)):
        sign = 1 if offset[1] == "+" else -1
        return _at_offset(sign * int(offset[2]), sign * int(offset[3] or 0), year)
    if not (key := key_of(typed)):
        return []
    if key in ("utc", "gmt"):
        return _at_offset(0, 0, year)
    keys = dict.fromkeys([key, _WORD_TIME.sub("", key)])
    readings = (reading for each in keys for reading in _readings(each, year))
    found = next(filter(None, readings), None) or _doubted(_guesses(typed, year))
    meant = _one_of_each_time(found, year)
    return sorted(meant, key=lambda place: _offsets(place.zone, year) not in _named_for(key, year))


def _in_minutes(fraction: re.Match[str]) -> str:
    """Both 5.5 and 5.30 are half past."""
    return _MINUTES_FOR.get(f".{fraction[1]}", fraction[0])


def _named_for(key: str, year: int) -> list[Offsets]:
    """The tz database has a zone PST8PDT, which settles whose PST is the best known."""
    return [_offsets(zone, year) for zone in _abbreviated_zones() if key_of(zone[:3]) == key]


@cache
def _abbreviated_zones() -> list[str]:
    return [zone for zone in available_timezones() if re.fullmatch(r".ST\d.DT", zone)]


def _readings(key: str, year: int) -> Iterator[list[Place]]:
    """The ways to take a name. Only the first that finds anything counts."""
    known, abbreviations = places(), _abbreviations(year)
    yield [each for each in known.zones if key.endswith(each.key) and key_of(each.zone) == key]
    yield _likeliest_users(abbreviations.get(key, []), key, year)
    regions = [each for each in known.regions if each.key == key]
    named = _without_small_namesakes(regions, [each for each in known.cities if each.key == key])
    named += [each for each in known.areas if each.key == key]
    if not all(each.doubtful for each in named):
        yield named
    zones = [each for each in known.zones if each.key == key]
    yield [*(zones or _otherwise_called(key, year)), *named]
    yield [
        each._replace(doubtful=False)
        for each in (*known.cities, *known.areas)
        if key.startswith(each.key)
        and each.region
        and key.removeprefix(each.key) in each.region.spellings()
    ]


def _otherwise_called(key: str, year: int) -> list[Place]:
    """By a code, by initials or in another language."""
    known = places()
    # ET is Ethiopia's code, and also Eastern Time.
    daylight = f"{key[:-1]}dt" if key.endswith("t") else ""
    seasonless = _likeliest_users(_abbreviations(year).get(daylight, []), daylight, year)
    regions, cities, areas = (
        [each for each in listed if f" {key} " in each.other_keys]
        for listed in (known.regions, known.cities, known.areas)
    )
    found = [*_without_small_namesakes([*seasonless, *regions], cities), *_doubted(areas)]
    # Two letters may be the code of a state in any country, but UK is the United Kingdom.
    is_a_code = key.isascii() and len(key) <= _CODE_LENGTH
    are_initials = any(initials_of(each.name) == key for each in regions)
    return _doubted(found) if is_a_code and not are_initials else found


def _guesses(typed: str, year: int) -> list[Place]:
    """What is worth asking about, for a text that is not the name of anything known."""
    known, key, words = places(), key_of(typed), words_of(typed)
    if "," in typed:
        # London, Ontario
        city = key_of(typed.partition(",")[0])
        return [each for each in known.cities if each.key == city]
    if words[-1] == "time" and words[2:]:
        # Central European Time
        initials = initials_of(typed)
        return _likeliest_users(_abbreviations(year).get(initials, []), initials, year)
    if key[_CODE_LENGTH:] == "t":
        # SGT is a country's code and a T, like many that the tz database has dropped.
        return [each for each in known.regions if f" {key[:-1]} " in each.other_keys]
    return []


def _doubted(found: Iterable[Place]) -> list[Place]:
    return [each._replace(doubtful=True) for each in found]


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
