"""A league's own message, its table, and its pings."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.club import schedule, standings
from bot.club.standings import TIE_BREAKS, Standing
from bot.controls.leagues import CancelLeague, JoinLeague, LeaveLeague, ShowLeagueTable, StartLeague
from bot.referee.seating.options import deadline_word
from bot.ui import event_text
from bot.ui.base.limits import clip
from bot.ui.base.message import MessageLayout, Ping, button
from bot.ui.base.text import channel, mention, plain, small
from bot.ui.lobby import read_the_cards
from bot.ui.lookups import question
from games import GAMES
from games.engine.wording import count, series
from renders.ranking import Ranking, Row
from renders.requests import OfRanking
from storage.club.leagues import Format, League, Stage

_PAGE = 16
_ROOM_FOR_ROWS, _ROOM_FOR_NAMES, _ROOM_FOR_CHAMPIONS = 2200, 900, 120
_MOST_OWN_MATCHES, _MOST_CHAMPIONS = 10, 8
_FORMULA_STARTS = tuple("=+-@")


def message(league: League, in_words: bool) -> MessageLayout:
    """The public one, which is kept current."""
    if league.stage is not Stage.SIGN_UP:
        layout = _table(league, 0, in_words).text(*map(small, _terms(league)))
        table = button("Full table", ShowLeagueTable(league=league.id))
        return layout.buttons([table, *read_the_cards(league.set_version)])
    names = [each.name for each in league.entrants if not each.withdrawn]
    layout = _heading(league).text(*(f"- {each}" for each in _terms(league)))
    layout.text(
        f"**Signed up: {len(names)} of {schedule.MOST_PLAYERS[league.format]}**",
        plain(clip(", ".join(names), _ROOM_FOR_NAMES)),
    )
    return layout.buttons(
        [
            button("Join", JoinLeague(league=league.id), ButtonStyle.primary),
            button("Leave", LeaveLeague(league=league.id)),
            button("Start", StartLeague(league=league.id), ButtonStyle.success),
            *read_the_cards(league.set_version),
        ]
    )


def table(league: League, page: int, reader: int, in_words: bool) -> MessageLayout:
    pages = max(len(league.entrants) - 1, 0) // _PAGE + 1
    page = min(page, pages - 1)
    layout = _table(league, page, in_words).text(_own_matches(league, reader))
    layout.attach("league-table.csv", spreadsheet(league), "The whole table, for a spreadsheet")
    return layout.buttons(
        button(label, ShowLeagueTable(league=league.id, page=each))
        for label, each in (("Previous", page - 1), ("More", page + 1))
        if 0 <= each < pages
    )


def spreadsheet(league: League) -> bytes:
    """It begins with a byte order mark, without which Excel misreads names."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    tie_breaks = (each.name for each in TIE_BREAKS[league.format])
    writer.writerow(["place", "name", "points", "won", "drawn", "lost", *tie_breaks, "left"])
    for row in standings.table(league):
        name, left = _as_text(row.name), "yes" if row.entrant.withdrawn else "no"
        writer.writerow(
            [row.place, name, row.points, row.won, row.drawn, row.lost, *row.tie_breaks, left]
        )
    return file.getvalue().encode("utf-8-sig")


def crowning(league: League) -> Ping:
    name, champions = plain(league.name), standings.champions(league)[:_MOST_CHAMPIONS]
    users = [each.user_id for each in champions if each.user_id]
    if not users:
        text = f"The league {name} is over, with no winner."
    else:
        won = "you share first place in" if users[1:] else "you have won"
        text = f"🏆 {series(map(mention, users))}, {won} the league {name}!"
    if league.crowned is not None:
        text += " A voided result has changed the table."
    return Ping(text, users, [button("Final table", ShowLeagueTable(league=league.id))])


def trouble(league: League, organiser_id: int) -> Ping:
    news = plain(f"the league {league.name} is held up. {league.trouble}")
    return Ping(f"{mention(organiser_id)}, {news}", [organiser_id])


def leaving(league: League, member: int) -> MessageLayout:
    """For the reader themselves, unless another `member` is given."""
    name = plain(league.name)
    asked = f"Remove {mention(member)} from {name}?" if member else f"Leave {name}?"
    text = f"{asked} That forfeits every match still to be played. Results so far stand."
    return question(text, LeaveLeague(league=league.id, confirmed=True, member=member))


def cancelling(league: League) -> MessageLayout:
    text = (
        f"Cancel {plain(league.name)} for good? It has no winner, and no more matches are opened. "
        "Those that have started are played out."
    )
    return question(text, CancelLeague(league=league.id))


def _heading(league: League) -> MessageLayout:
    kind = "Swiss" if league.format is Format.SWISS else "round robin"
    about = f"{GAMES[league.game].title} · {kind} · {_progress(league)}"
    layout = MessageLayout().text(f"### {plain(league.name)}", about)
    if champions := standings.champions(league):
        called = standings.names(league)
        names = clip(series(called[each.number] for each in champions), _ROOM_FOR_CHAMPIONS)
        layout.text(
            f"🏆 **{plain(names)} {'share first place' if champions[1:] else 'wins the league'}.**"
        )
    if league.trouble and league.ended_at is None:
        layout.text(f"⚠️ {plain(league.trouble)} The bot keeps trying.")
    return layout


def _progress(league: League) -> str:
    if league.stage is not Stage.PLAYING:
        return "sign-ups are open" if league.stage is Stage.SIGN_UP else league.stage
    if league.rounds:
        return f"round {max(schedule.round_reached(league), 1)} of {league.rounds}"
    return f"{sum(bool(each.winner) for each in league.pairings)} of {len(league.pairings)} decided"


def _terms(league: League) -> Iterator[str]:
    duel = "duel" if league.set_version else "rated duel"
    if league.format is Format.ROUND_ROBIN:
        at_once = count(league.at_once, "match", "matches")
        yield f"Everyone meets everyone in a {duel}, with at most {at_once} at a time."
    else:
        rounds = count(league.rounds, "round") if league.rounds else "Rounds"
        yield f"{rounds} of {duel}s, each against someone on a like score. A bye scores a win."
    yield (
        f"Whoever takes over {deadline_word(league.deadline_hours)} for a move forfeits. "
        f"In each, a clock stops for at most {count(league.away_days, 'day')} away."
    )
    if league.set_title:
        yield f"Cards: **{plain(league.set_title)}**, this server's own, so no match is rated."
    game = GAMES[league.game]
    options = [f"{name} {word}" for name, word in league.options.items()]
    if chosen := [*options, *(["starters only"] if league.starters_only else [])]:
        yield plain(f"Options: {', '.join(chosen)}. {game.options.read(league.options).caution()}")
    if days := game.expected_days(game.options.read(league.options), players=2):
        yield f"A match takes about {count(days, 'day')}, at two visits a day."


def _table(league: League, page: int, in_words: bool) -> MessageLayout:
    layout, rows = _heading(league), standings.table(league)[page * _PAGE :][:_PAGE]
    if not rows:
        return layout.text("Nobody has signed up.")
    if not in_words:
        layout.picture("table", OfRanking(_ranking(league, rows)))
    lines = [_line(league, row) for row in rows]
    layout.text(
        *event_text.first(lines, _ROOM_FOR_ROWS, "The CSV file has the rest."), _bye(league)
    )
    tie_breaks = ", then ".join(
        f"{each.name} ({each.short}: {each.meaning})" for each in TIE_BREAKS[league.format]
    )
    return layout.text(small(f"A win is 1 and a draw ½. Tie-breaks: {tie_breaks}, then wins."))


def _ranking(league: League, rows: Sequence[Standing]) -> Ranking:
    headings = ("Pts", "W-D-L", *(each.short for each in TIE_BREAKS[league.format]))
    drawn = tuple(Row(row.place, _name(row), _figures(row), row.entrant.withdrawn) for row in rows)
    note = _progress(league).capitalize()
    return Ranking(league.name, note, headings, drawn, medals=league.stage is Stage.FINISHED)


def _line(league: League, row: Standing) -> str:
    points, _, *tie_breaks = _figures(row)
    record = f"{row.won}W {row.drawn}D {row.lost}L"
    named = (
        f"{each.short} {figure}"
        for each, figure in zip(TIE_BREAKS[league.format], tie_breaks, strict=True)
    )
    return f"`{row.place}` **{plain(_name(row))}** {points} pt · {record} · {' · '.join(named)}"


def _figures(row: Standing) -> tuple[str, ...]:
    return (
        f"{row.points:g}",
        f"{row.won}-{row.drawn}-{row.lost}",
        *(f"{each:g}" for each in row.tie_breaks),
    )


def _name(row: Standing) -> str:
    return f"{row.name} (left)" if row.entrant.withdrawn else row.name


def _bye(league: League) -> str:
    latest = league.pairings[-1] if league.pairings and league.stage is Stage.PLAYING else None
    if latest is None or latest.second is not None:
        return ""
    return f"{plain(standings.names(league)[latest.first])} has a bye in round {latest.round}."


def _own_matches(league: League, reader: int) -> str:
    entrant = league.entrant(reader)
    threads = [
        channel(each.thread_id or 0)
        for each in schedule.under_way(league)
        if entrant and entrant.number in each.players
    ]
    return f"You are playing in {series(threads[:_MOST_OWN_MATCHES])}." if threads else ""


def _as_text(name: str) -> str:
    """A spreadsheet would run a formula, even one in quotation marks."""
    is_formula = unicodedata.normalize("NFKC", name).lstrip().startswith(_FORMULA_STARTS)
    return f"'{name}" if is_formula else name
