"""What moderators are asked, and what they have done."""

from collections.abc import Sequence

from bot.controls.moderation import ConfirmRuling, ConfirmVoid, ShowAudit
from bot.referee.moderation.actions import ModeratorAction, sentence
from bot.referee.moderation.proposals import Proposal, RewindLoss
from bot.referee.play.narration import start_of
from bot.ui.base.limits import pages
from bot.ui.base.message import MessageLayout, button
from bot.ui.base.text import channel, moment, plain, role
from bot.ui.club.records import result_lines
from bot.ui.lookups import question
from games.engine.state import seat_tag
from games.engine.wording import count, series
from storage import Guild, Ruling
from storage.club.results import MatchResult

_AUDIT_PAGE = 2400
_MOST_LISTED = 30
_LINKS = {
    ModeratorAction.ROLE: role,
    ModeratorAction.WORKSHOP: role,
    ModeratorAction.CHANNELS: channel,
}


def confirmation(proposal: Proposal, *, again: bool = False) -> MessageLayout:
    ruling = proposal.ruling
    assert ruling.match_id
    match ModeratorAction(ruling.deed):
        case ModeratorAction.RESET:
            text = "Reset this match? It ends for good, and a lobby opens with the same seats."
        case ModeratorAction.ABORT:
            text = "Abort this match? It ends for good, and the channel is free again."
        case ModeratorAction.REPLACE:
            text = _replacing(proposal)
        case ModeratorAction.AWARD:
            text = f"Award this match to {plain(proposal.holder)}? It ends for good, as their win."
        case _:
            assert proposal.loss
            text = _rewinding(proposal.loss)
    confirm = ConfirmRuling(match=ruling.match_id, ruling=ruling.id, seen=proposal.seen)
    return question(text, confirm, again=again)


def void_confirmation(ruling: Ruling, result: MatchResult) -> MessageLayout:
    ratings = "Ratings are worked out again without it" if result.rated else "It was not rated"
    text = f"Void this result? It will count in no record or league. {ratings}."
    text += f"\n{result_lines(result)}"
    return question(text, ConfirmVoid(ruling=ruling.id))


def _replacing(proposal: Proposal) -> str:
    ruling, holder = proposal.ruling, plain(proposal.holder)
    seat, heir = seat_tag(ruling.target or 0), plain(ruling.subject_name) or "the computer"
    text = f"Give seat {seat} to {heir}? It is {holder}'s, who loses sight of its hand."
    if proposal.leaves_nobody:
        text += (
            f"\n⚠️ **{holder} is the last person in play. The computer will play the match to its "
            "end at once, and that cannot be undone.** To keep it going, give a `member`."
        )
    return text


def _rewinding(loss: RewindLoss) -> str:
    whose = f" ({plain(loss.player)}'s)" if loss.player else ""
    lost = "Later moves are lost"
    if loss.actions:
        lost = f"That wipes {count(loss.actions, 'action')} in {count(loss.turns, 'turn')}"
    return (
        f"Rewind to {start_of(loss.start.turn)}{whose}, in round {loss.start.round}? "
        f"{lost}, and the dice will fall afresh."
    )


def announcement(ruling: Ruling) -> str:
    """A ruling, with the role or channel that it is about."""
    link = _LINKS.get(ModeratorAction(ruling.deed))
    about = f" ({link(ruling.target)})" if link and ruling.target else ""
    return plain(sentence(ruling)) + about


def channels(guild: Guild) -> str:
    if guild.channels is None:
        return "Matches may be opened in any channel."
    if not guild.channels:
        return "No channel is listed, so no match can be opened."
    listed = [channel(each) for each in guild.channels[:_MOST_LISTED]]
    if more := len(guild.channels) - len(listed):
        listed.append(f"{more} more")
    return f"Matches may be opened in {series(listed)}, and their threads."


def audit(rulings: Sequence[Ruling], page: int) -> MessageLayout:
    lines = (
        f"- {moment(each.at)} in {channel(each.channel_id)}: {announcement(each)}"
        for each in rulings
    )
    every = list(pages(lines, _AUDIT_PAGE)) or [["No moderator has done anything yet."]]
    page = min(page, len(every) - 1)
    layout = MessageLayout().text(f"### Audit, page {page + 1} of {len(every)}", *every[page])
    return layout.buttons(
        button(label, ShowAudit(page=number))
        for label, number in (("Newer", page - 1), ("Older", page + 1))
        if 0 <= number < len(every)
    )
