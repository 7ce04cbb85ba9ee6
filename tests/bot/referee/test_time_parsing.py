from datetime import UTC, date, datetime

import pytest

from bot.referee import Refusal
from bot.referee.time_parsing import read_dates, read_hours, span
from bot.referee.timing.clocks import after_quiet_hours
from storage import Person

THURSDAY = date(2026, 10, 29)


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("2026-11-05", ["2026-11-05"]),
        ("2027/1/2", ["2027-01-02"]),
        ("5 November", ["2026-11-05"]),
        (" NOV 5th ", ["2026-11-05"]),
        ("14 march", ["2027-03-14"]),
        ("25/12", ["2026-12-25"]),
        ("12/25", ["2026-12-25"]),
        ("11/11", ["2026-11-11"]),
        ("11/12", ["2026-11-12", "2026-12-11"]),
        ("3.4.2027", ["2027-03-04", "2027-04-03"]),
        ("12/1/2026", ["2026-12-01"]),
        ("the 3rd", ["2026-11-03"]),
        ("tomorrow", ["2026-10-30"]),
        ("Friday", ["2026-10-30"]),
        ("thursday", ["2026-11-05"]),
        ("in 2 weeks", ["2026-11-12"]),
        ("3d", ["2026-11-01"]),
        ("36 hours", ["2026-10-31"]),
        ("next monday", ["2026-11-02"]),
        ("until next Thu.", ["2026-11-05"]),
        ("next saturday", ["2026-10-31", "2026-11-07"]),
        ("this coming Monday", ["2026-11-02"]),
        ("a week", ["2026-11-05"]),
        ("tues", ["2026-11-03"]),
        ("next thurs", ["2026-11-05"]),
        ("a couple of weeks", ["2026-11-12"]),
        ("friday next week", ["2026-11-06"]),
        ("next week, on Weds", ["2026-11-04"]),
        ("friday 13", ["2026-11-13"]),
        ("Fri 11/12", ["2026-12-11"]),
        ("Thu, 2026-11-05", ["2026-11-05"]),
        ("5-Jan-27", ["2027-01-05"]),
        ("for two weeks", ["2026-11-12"]),
        ("a fortnight", ["2026-11-12"]),
        ("1 month", ["2026-11-29"]),
        ("four months", ["2027-02-28"]),
        ("next week", ["2026-11-02", "2026-11-05"]),
        ("next month", ["2026-11-01", "2026-11-29"]),
        ("the day after tomorrow", ["2026-10-31"]),
    ],
)
def test_a_date_is_each_day_to_come_that_it_could_mean(typed, days):
    assert [str(day) for day in read_dates(typed, THURSDAY)] == days


@pytest.mark.parametrize(
    "typed",
    [
        "soon",
        "March",
        "31 February",
        "9" * 99,
        "12:30",
        "-",
        "0 days",
        "next",
        "many weeks",
        "2 3 days",
        "9999 years",
    ],
)
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(Refusal, match="is not a date"):
        read_dates(typed, THURSDAY)


@pytest.mark.parametrize(
    ("typed", "clash"),
    [
        ("friday 13", "13 January 2027 is a Wednesday"),
        ("monday 5 jan", "5 January 2027 is a Tuesday"),
        ("Thurs, 2027-01-05", "5 January 2027 is a Tuesday"),
    ],
)
def test_a_weekday_that_the_date_is_not_on_is_refused(typed, clash):
    with pytest.raises(Refusal, match=clash):
        read_dates(typed, date(2026, 12, 29))


@pytest.mark.parametrize("typed", ["jan 3-10", "jan 3-30", "3rd to 10th January", "2-3 weeks"])
def test_a_range_of_days_is_refused_as_one(typed):
    with pytest.raises(Refusal, match="Give only the day you are back"):
        read_dates(typed, THURSDAY)


def test_a_past_date_is_refused():
    with pytest.raises(Refusal, match="is not after today"):
        read_dates("2026-10-29", THURSDAY)


@pytest.mark.parametrize(
    ("typed", "hours"), [("36 hours", 36), ("2D", 48), ("a week", 168), ("1 month", None)]
)
def test_a_length_is_read_in_hours_if_it_has_a_fixed_number_of_them(typed, hours):
    assert read_hours(typed) == hours


@pytest.mark.parametrize(
    ("hours", "asked", "allowed"),
    [
        ((0, 0), "2026-03-28 23:30", "2026-03-28 23:30"),
        ((22, 8), "2026-03-28 21:59", "2026-03-28 21:59"),
        ((22, 8), "2026-03-28 22:00", "2026-03-29 07:00"),
        ((22, 8), "2026-03-28 07:59", "2026-03-28 08:00"),
        ((9, 17), "2026-03-28 12:00", "2026-03-28 17:00"),
    ],
)
def test_quiet_hours_keep_to_local_time_across_a_change_of_the_clocks(hours, asked, allowed):
    def utc(text):
        return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()

    person = Person(id=1, time_zone="Europe/London", quiet_from=hours[0], quiet_until=hours[1])
    assert after_quiet_hours(person, utc(asked)) == utc(allowed)


def test_a_span_is_said_in_a_unit_that_suits_it():
    said = [span(seconds) for seconds in (5, 150, 7100, 7200, 172800)]
    assert said == ["a minute", "2 minutes", "118 minutes", "2 hours", "2 days"]
