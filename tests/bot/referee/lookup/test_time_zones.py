"""Time zones as people say them."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.referee import Refusal
from bot.referee.lookup.places import places
from bot.referee.lookup.time_zones import read_time_zone, suggest_time_zones, zone_name

NOW = datetime(2026, 1, 1, tzinfo=UTC).timestamp()


def zones(typed):
    return [place.zone for place in read_time_zone(typed, NOW)]


@pytest.mark.parametrize(
    ("zone", "sayings"),
    [
        ("UTC", ["utc", "GMT", "UTC+0", "-00:00"]),
        ("Europe/Paris", ["europe/paris", "Paris", "France"]),
        ("Asia/Kolkata", ["Mumbai", "Bombay", "India", "India Standard Time", "Mumbai, India"]),
        ("America/New_York", ["Boston", "NYC", "new_york", "EST", "EDT", "Portland, Maine"]),
        ("America/Sao_Paulo", ["São Paulo", "Sao Paulo", "saopaulo"]),
        ("Europe/Berlin", ["Germany", "CET", "München", "Munich"]),
        ("Europe/London", ["UK", "the U.K.", "Scotland", "London", "BST"]),
        ("America/Toronto", ["London, Canada"]),
        ("America/Los_Angeles", ["California", "San Francisco"]),
        ("US/Eastern", ["Eastern time"]),
        ("Asia/Dubai", ["UAE"]),
        ("Europe/Moscow", ["Москва"]),
        ("Asia/Tokyo", ["東京"]),
        ("Asia/Makassar", ["Bali, Indonesia"]),
        ("Atlantic/Reykjavik", ["Reykjavik"]),
    ],
)
def test_a_city_a_country_or_an_abbreviation_gives_its_zone(zone, sayings):
    assert {typed: zones(typed) for typed in sayings} == {typed: [zone] for typed in sayings}
    assert not [typed for typed in sayings if read_time_zone(typed, NOW)[0].doubtful]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Ontario", {"Ontario, California"}),
        ("Bali", {"Bali, Indonesia", "Bāli, India"}),
        ("WA", {"Washington", "Western Australia, Australia", "Wa, Ghana"}),
        ("TX", {"Texas"}),
        ("BC", {"BC, Canada"}),
        ("Victoria", {"Victoria, Australia", "Victoria, Canada"}),
        ("London, Ontario", {"London, Canada", "London, United Kingdom"}),
        ("Central European Time", {"Europe/Berlin"}),
        ("SGT", {"Singapore"}),
        ("BRT", {"Brazil"}),
        ("Etc/GMT+5", {"UTC-5", "UTC+5"}),
    ],
)
def test_a_lesser_town_a_code_or_a_guess_is_only_offered(typed, offered):
    first, *others = meant = read_time_zone(typed, NOW)
    assert others or first.doubtful
    assert offered <= set(map(str, meant))
    assert all(zones(each.zone)[0] == each.zone for each in meant), "as its button will be read"


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("PST", "America/Los_Angeles"), ("PT", "America/Los_Angeles"), ("CST", "America/Chicago")],
)
def test_the_best_known_user_of_an_abbreviation_is_offered_first(typed, zone):
    assert zones(typed)[0] == zone


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("UTC+2", 2),
        ("GMT-5", -5),
        ("utc − 8", -8),
        ("+14", 14),
        ("+5:30", 5.5),
        ("+0545", 5.75),
        ("UTC+5.5", 5.5),
        ("GMT+5.30", 5.5),
        ("+5,75", 5.75),
    ],
)
def test_an_offset_has_the_sign_that_people_mean_all_year(typed, hours):
    (zone,) = zones(typed)
    for month in (1, 7):
        assert ZoneInfo(zone).utcoffset(datetime(2026, month, 1)) == timedelta(hours=hours)
    assert zones(zone_name(zone)) == [zone]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("IST", {"Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"}),
        ("the USA", {"America/New_York", "America/Chicago", "America/Denver", "America/Phoenix"}),
        ("Birmingham", {"Europe/London", "America/Chicago"}),
        ("Georgia", {"America/New_York", "Asia/Tbilisi"}),
        ("ET", {"America/New_York", "Africa/Addis_Ababa"}),
    ],
)
def test_what_could_be_several_zones_gives_each_once(typed, offered):
    assert offered <= set(zones(typed))
    assert len(zones(typed)) <= 7


@pytest.mark.parametrize(
    "typed", ["Etc/GMT+15", "UTC+5.2", "UTC+15", "+5:10", "5", "Narnia", "../..", "\0"]
)
def test_what_is_no_zone_is_refused_without_a_wild_guess(typed):
    with pytest.raises(Refusal, match="Type a large city"):
        zones(typed)


def test_each_zone_that_can_be_offered_reads_back_as_itself():
    for place in places().zones[::5]:
        assert zones(place.zone) == [place.zone]


def test_suggestions_begin_with_what_is_meant_and_go_on_with_the_most_populous():
    assert str(suggest_time_zones("mum", NOW, 25)[0]) == "Mumbai, India"
    assert suggest_time_zones("est", NOW, 25)[0].zone == "America/New_York"
    assert len(suggest_time_zones("", NOW, 25)) == 25


async def test_the_reply_shows_the_local_time(server):
    offered = await server.ana.suggestions("me timezone", "zone", "mumbai")
    assert offered == {"Asia/Kolkata": "Asia/Kolkata — Mumbai, India · Thu 05:30"}
    reply = await server.ana.slash("me timezone", zone=offered["Asia/Kolkata"])
    assert "Asia/Kolkata, where it is now Thu 05:30" in reply.text
    reply = await server.ana.slash("me timezone", zone="GMT-5")
    assert "UTC-5, where it is now Wed 19:00" in reply.text


async def test_the_place_that_matched_is_named_and_a_lesser_one_is_asked_about(server):
    question = await server.ana.slash("me timezone", zone="Ontario")
    assert "Do you mean Ontario, California?" in question.text
    assert server.query("SELECT * FROM people") == []
    await server.ana.click(question, "Ontario, California · Wed 16:00")
    assert server.query("SELECT time_zone FROM people") == [("America/Los_Angeles",)]
    assert "time of Mumbai, India" in (await server.ana.slash("me timezone", zone="Bombay")).text


async def test_several_zones_are_offered_with_their_times_even_across_a_restart(server):
    question = await server.ana.slash("me timezone", zone="IST")
    assert list(question.buttons) == [
        *("Kolkata · Thu 05:30", "Jerusalem · Thu 02:00", "Dublin · Thu 00:00")
    ]
    assert server.query("SELECT * FROM people") == []
    await server.restart()
    assert "now Thu 02:00" in (await server.ana.click(question, "Jerusalem · Thu 02:00")).text
    assert server.query("SELECT time_zone FROM people") == [("Asia/Jerusalem",)]


async def test_a_change_of_zone_moves_the_end_of_time_away_to_midnight_there(server):
    await server.ana.slash("me away", until="two weeks")
    midnight = datetime(2026, 1, 15, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
    assert f"<t:{midnight:.0f}:f>" in (await server.ana.slash("me timezone", zone="Japan")).text
    assert f"<t:{midnight:.0f}:f>" in (await server.ana.slash("me dms", on=True)).text
