"""A server's record: the leaderboard, past matches, and one person's figures."""

from collections.abc import Iterator

from bot.club.records import GameRecord, HistoryPage, Leaderboard, Ranked, Stats
from bot.controls.history import Replay
from bot.controls.listings import ShowHistory, ShowLeaderboard
from bot.referee.results.ratings import NEWCOMER, points
from bot.referee.time_parsing import span
from bot.ui.base.limits import clip
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import mention, plain, since, small
from games import GAMES
from games.engine.wording import count, percent, series
from renders.ranking import Ranking, Row
from renders.rating_chart import Curve
from renders.requests import OfRanking, OfRatings
from storage.club.results import HeadToHead, MatchResult, Outcome, Placing

_MOST_RIVALS = 5
_LONGEST_NAME = 20
"""In a list of results, so that a page of four-player matches fits in a message."""
_LONGEST_RESULT = 380


def leaderboard(board: Leaderboard, in_words: bool) -> MessageLayout:
    title = GAMES[board.game].title
    layout = MessageLayout().text(f"### {title} leaderboard")
    if not board.rows:
        return layout.text(
            "Nobody has a rating yet. A `/challenge` is rated, and so is a league's match, "
            "or any whose host turns the option `rated` on."
        )
    if not in_words:
        rows = tuple(
            Row(place, each.name, tuple(map(str, (each.points, each.won, each.played))))
            for place, each in board.rows
        )
        layout.picture(
            "leaderboard",
            OfRanking(Ranking(title, "Leaderboard", ("Rating", "Won", "Played"), rows)),
        )
    layout.text(*map(_ranked, board.rows))
    if board.own and board.own not in board.rows:
        layout.text(f"You: {_ranked(board.own)}")
    layout.text(small(f"Everyone begins at {points(NEWCOMER)}."))
    pages = [("Previous", board.page - 1, board.page > 0), ("More", board.page + 1, board.has_more)]
    return layout.buttons(
        button(label, ShowLeaderboard(game=board.game, page=page))
        for label, page, there in pages
        if there
    )


def history(page: HistoryPage, asked: ShowHistory) -> MessageLayout:
    game = f" of {GAMES[asked.game].title}" if asked.game in GAMES else ""
    layout = MessageLayout().text(
        f"### Finished matches{game}",
        small(f"Played by {mention(asked.member)}") if asked.member else "",
    )
    if not page.results:
        layout.text("There are none yet.")
    for result in page.results:
        replay = button("Replay", Replay(match=result.match_id, step=0, viewer=0))
        layout.beside(result_lines(result), replay if result.replayable else None)
    buttons = [button("Newest", asked.model_copy(update={"before": 0}))] if asked.before else []
    if page.has_more:
        buttons.append(button("Older", asked.model_copy(update={"before": page.results[-1].id})))
    return layout.buttons(buttons)


def result_lines(result: MatchResult) -> str:
    title = GAMES[result.game].title if result.game in GAMES else plain(result.game)
    facts = [f"Match {result.match_id}", since(result.ended_at)]
    if result.void:
        facts.append("**void**")
    elif result.rated:
        facts.append("rated")
    if not result.replayable:
        facts.append("its moves are no longer kept")
    return (
        f"**{title}**: {clip(plain(_outcome(result)), _LONGEST_RESULT)}\n{small(' · '.join(facts))}"
    )


def stats(name: str, user_id: int, record: Stats, reader: int, in_words: bool) -> MessageLayout:
    layout = MessageLayout().text(f"### {plain(name)} on this server")
    curves = tuple(_curve(each) for each in record.games if each.ratings)
    if curves and not in_words:
        layout.picture("ratings", OfRatings(name, curves))
    layout.text(
        *(map(_game_line, record.games) if record.games else ["- No finished matches yet"]),
        *_habits(record),
    )
    # Whoever asks about someone else most wants to know how they have done against them.
    rivals = sorted(record.rivals, key=lambda each: each.user_id != reader)[:_MOST_RIVALS]
    if rivals:
        layout.text("**Head to head**", *map(_rival_line, rivals))
    return layout.buttons([button("History", ShowHistory(member=user_id))] if record.games else [])


def _ranked(row: Ranked) -> str:
    rating = row.rating
    record = f"won {rating.won} of {rating.played}"
    return f"`{row.place}` **{plain(rating.name)}** {rating.points} · {record}"


def _outcome(result: MatchResult) -> str:
    """Such as "Ana beat Bo by occupation", or for more players each one's place."""
    drawn = any(each.outcome is Outcome.DREW for each in result.placings)
    top = [each for each in result.placings if each.outcome in (Outcome.WON, Outcome.DREW)]
    others = [each for each in result.placings if each not in top]
    if len(top) == len(others) == 1:
        return f"{_player(top[0])} beat {_player(others[0])} {result.ending}".strip()
    won = f"{series(map(_player, top))} {'drew' if drawn else 'won'} {result.ending}" if top else ""
    places = ", ".join(f"{each.place}. {_player(each)}" for each in others)
    return "; ".join(filter(None, [won.strip(), places]))


def _player(placing: Placing) -> str:
    left = placing.outcome is Outcome.LEFT
    remark = " (substitute)" if placing.substitute else " (did not finish)" if left else ""
    return clip(placing.name, _LONGEST_NAME) + remark


def _curve(record: GameRecord) -> Curve:
    times, after = zip(*record.ratings, strict=True)
    return Curve(GAMES[record.game].title, (points(NEWCOMER), *after), times[0], times[-1])


def _game_line(record: GameRecord) -> str:
    line = f"- {GAMES[record.game].title}: won {record.won} of {record.played}"
    if record.drawn:
        line += f", and drew {record.drawn}"
    if record.ranked:
        place, rating = record.ranked
        latest = " → ".join(map(str, _curve(record).points[-5:])) if record.ratings else ""
        line += f". Rating **{rating.points}**, in place {place} ({latest})"
    return line


def _habits(record: Stats) -> Iterator[str]:
    if record.begun:
        share = percent(record.finished / record.begun)
        matches = count(record.begun, "match", "matches")
        yield f"- Finished {record.finished} of {matches} ({share}) without leaving"
    if record.typical_wait is not None:
        calls = count(record.moves, "call")
        yield f"- Typically moves within {span(record.typical_wait)}, over {calls}"


def _rival_line(rival: HeadToHead) -> str:
    level = f", level in {rival.level}" if rival.level else ""
    return f"- Against {plain(rival.name)}: ahead in {rival.ahead}, behind in {rival.behind}{level}"
