"""A balance test: its progress, its report, and word of it when its request is too old."""

from discord import ButtonStyle

from bot.controls.workshop import RunTest, ShowReport, ShowSet
from bot.ui import event_text
from bot.ui.base.limits import clip
from bot.ui.base.message import MessageLayout, Ping, button
from bot.ui.base.text import mention, plain
from bot.ui.workshop.progress import progress
from bot.ui.workshop.sets import next_steps
from games.engine.balance import Report
from renders.requests import OfBalance
from storage.workshop import SetTest, SetVersion

_ROOM_FOR_SUMMARY, _ROOM_FOR_FINDINGS = 1600, 2000
_LONGEST_FINDING = 500


def playing(version: SetVersion, done: int = 0, total: int = 1) -> MessageLayout:
    note = "It takes a few minutes, and you need not wait: `/workshop show` will have the report."
    return progress(f"Computers are playing with **{plain(version.title)}**…", done, total, note)


def report(version: SetVersion, found: Report, in_words: bool) -> MessageLayout:
    layout = MessageLayout().text(f"### Test of {plain(version.title)}")
    if not in_words:
        layout.picture("report", OfBalance(found.model_dump_json()))
    *verdicts, caveat = map(plain, found.summary())
    layout.text(*event_text.first(verdicts, _ROOM_FOR_SUMMARY - len(caveat), "And more."), caveat)
    if found.findings:
        lines = [f"- {plain(clip(each, _LONGEST_FINDING))}" for each in found.lines()]
        layout.text(*event_text.first(lines, _ROOM_FOR_FINDINGS, "The file has the rest."))
        layout.attach("report.csv", found.csv().encode("utf-8-sig"), "The table, for a spreadsheet")
    read = button("Read it", ShowSet(version=version.id))
    return layout.buttons([*next_steps(version, tested=True), read])


def outcome(test: SetTest, version: SetVersion, why_no_report: str) -> Ping:
    assert test.user_id
    opening = f"{mention(test.user_id)}, your test of {plain(version.title)}"
    if test.report:
        show = button("Show the report", ShowReport(version=version.id), ButtonStyle.primary)
        return Ping(f"{opening} is done.", [test.user_id], [show])
    again = button("Test it again", RunTest(version=version.id))
    return Ping(f"{opening} has no report, as {why_no_report}.", [test.user_id], [again])
