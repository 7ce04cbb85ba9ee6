"""Who is a moderator, and the way from a moderator's request to its confirmation."""

from collections.abc import Callable
from typing import NamedTuple

from bot.referee import server_sets
from bot.referee.caller import Caller, Decision, tidy
from bot.referee.errors import MatchFault, Refusal
from bot.referee.match.change import MatchChange, server_lock
from bot.referee.moderation import actions, recovery, voiding
from bot.referee.moderation.actions import ModeratorAction
from bot.referee.moderation.proposals import Proposal, describe, fingerprint
from bot.referee.seating import lobby
from bot.referee.seating.seats import AskAgain
from bot.referee.service import Referee
from bot.referee.time_parsing import span
from bot.referee.timing import overdue
from bot.referee.timing.overdue import OverdueChoice
from games.engine import Seat
from games.engine.options import one_of
from games.engine.state import seat_tag
from games.engine.wording import lookup, quoted
from storage import Guild, Ruling, Store, TurnStart
from storage.club.results import MatchResult
from storage.workshop import SetVersion

LONGEST_REASON = 300
TIME_TO_CONFIRM = 15 * 60


class Subject(NamedTuple):
    user_id: int
    name: str


class Moderation:
    """One moderator's tools. Every one of them checks again that the caller is a moderator."""

    def __init__(self, referee: Referee, caller: Caller) -> None:
        self._referee, self._caller = referee, caller

    async def check(self) -> Guild:
        async with self._referee.database.transaction() as store:
            return await self._checked(store)

    async def seat_called(self, typed: str) -> Seat:
        """Find a seat by its tag, its holder's name or a mention of them."""
        await self.check()
        async with self._referee.reading(self._caller) as loaded:
            holders = loaded.match.holders
            tags = [seat_tag(seat) for seat in range(len(holders))]
            for names in (tags, loaded.names, [f"<@{holder.user_id}>" for holder in holders]):
                if found := lookup(typed, names):
                    return names.index(found)
        raise Refusal(f"No seat is called {quoted(typed)}. Give a tag, P1 to {tags[-1]}.")

    async def turns(self) -> list[TurnStart]:
        """Each turn that has had a move, and so could be started again."""
        await self.check()
        async with self._referee.reading(self._caller) as loaded:
            loaded.check_started()
            async with self._referee.database.transaction() as store:
                starts = await store.log.turn_starts(loaded.match.id)
            latest = await loaded.read_log(starts[-1].number + 1)
        moved = any(entry.action and not entry.void for entry in latest)
        return starts if moved else starts[:-1]

    async def propose(
        self,
        action: ModeratorAction,
        reason: str,
        target: int | None = None,
        subject: Subject | None = None,
    ) -> Proposal:
        """Store a ruling that awaits `confirm`, having tried it on a copy of the match."""
        await self.check()
        ruling = self._ruling(action, reason, target)
        if subject:
            ruling.subject_id, ruling.subject_name = subject
        proposal = Proposal(ruling)
        try:
            async with self._referee.rehearsal(self._caller) as change:
                ruling.match_id, proposal.seen = change.match.id, fingerprint(change.match)
                await _carry_out(MatchChange.of(change), ruling.model_copy())
                await describe(change, proposal)
        except MatchFault:
            if action is not ModeratorAction.ABORT:
                raise
            async with self._referee.database.transaction() as store:
                ruling.match_id = await recovery.live_match_in(store, ruling.channel_id)
        async with self._referee.database.transaction() as store:
            await store.guilds.drop_unconfirmed(ruling.guild_id, ruling.at - TIME_TO_CONFIRM)
            await store.guilds.save_ruling(ruling)
        return proposal

    async def propose_again(self, ruling_id: int) -> Proposal:
        """The same ruling, for the match as it now is."""
        assert self._caller.match_id
        async with self._referee.database.transaction() as store:
            old = await self._awaiting(store, ruling_id, self._caller.match_id)
        subject = Subject(old.subject_id, old.subject_name) if old.subject_id else None
        return await self.propose(ModeratorAction(old.deed), old.reason, old.target, subject)

    async def confirm(self, ruling_id: int, seen: str | None = None) -> Ruling:
        """Raises `AskAgain` if the match is no longer as it was `seen`."""
        caller = self._caller

        async def carry_out(change: MatchChange) -> Ruling:
            async with self._referee.database.transaction() as store:
                ruling = await self._awaiting(store, ruling_id, change.match.id)
            if seen not in (None, fingerprint(change.match)):
                raise AskAgain
            await _carry_out(change, ruling)
            return ruling

        try:
            return await self._referee.update(caller.channel_id, caller.match_id, carry_out)
        except MatchFault:
            async with self._referee.database.transaction() as store:
                match_id = await recovery.live_match_in(store, caller.channel_id)
                ruling = await self._awaiting(store, ruling_id, match_id)
                if ruling.deed != ModeratorAction.ABORT:
                    raise
                await recovery.abort_unread(store, ruling, self._referee.clock())
        self._referee.wake_outbox(caller.channel_id)
        self._referee.scheduler.run_now()
        return ruling

    async def do(self, action: ModeratorAction, reason: str) -> Ruling:
        """Carry out an action that loses nothing, and so needs no confirming."""
        await self.check()

        async def carry_out(change: MatchChange) -> Ruling:
            ruling = self._ruling(action, reason)
            await _carry_out(change, ruling)
            return ruling

        return await self._referee.update(self._caller.channel_id, None, carry_out)

    async def kick(self, user_id: int) -> str:
        """As the host, for whoever is that or is no moderator. Returns the name."""
        caller = self._caller
        async with self._referee.database.transaction() as store:
            moderates = caller.moderates(await store.guilds.get(caller.guild_id))

        def kick(change: MatchChange, caller: Caller) -> str:
            as_host = caller.user_id == change.match.host_id or not moderates
            name = lobby.kick(change, caller, user_id, as_host=as_host)
            if not as_host:
                ruling = self._ruling(ModeratorAction.KICK, "")
                ruling.subject_id, ruling.subject_name = user_id, name
                _keep_for_the_audit(change, ruling, "took a lobby's seat from")
            return name

        return await self._referee.change(caller, kick)

    async def answer_overdue(
        self, choice: OverdueChoice, late: Decision | None = None, reason: str = ""
    ) -> None:
        """As another player could. By default, it is about the first seat that is late."""
        await self.check()

        def answer(change: MatchChange) -> None:
            change.check_in_play()
            about = late or next(iter(overdue.late_decisions(change)), None)
            if about is None:
                raise Refusal("Nobody here has missed a deadline, so there is nothing to answer.")
            overdue.choose(change, self._caller, about, choice)
            ruling = self._ruling(ModeratorAction.LATE, reason, about.seat)
            summary = f"answered the missed deadline of {seat_tag(about.seat)} with “{choice}”"
            _keep_for_the_audit(change, ruling, summary)

        await self._referee.update(self._caller.channel_id, self._caller.match_id, answer)

    async def propose_void(self, match_id: int | None, reason: str) -> tuple[Ruling, MatchResult]:
        """Store a ruling that awaits `confirm_void`. By default, of the channel's last result."""
        async with self._referee.database.transaction() as store:
            result = await voiding.find(store, self._caller, await self._checked(store), match_id)
            ruling = self._ruling(ModeratorAction.VOID, reason, result.match_id)
            await store.guilds.drop_unconfirmed(ruling.guild_id, ruling.at - TIME_TO_CONFIRM)
            await store.guilds.save_ruling(ruling)
        return ruling, result

    async def confirm_void(self, ruling_id: int) -> Ruling:
        referee, caller = self._referee, self._caller
        async with referee.database.transaction(server_lock(caller.guild_id)) as store:
            ruling = await self._awaiting(store, ruling_id, None)
            result = await voiding.find(store, caller, await self._checked(store), ruling.target)
            await voiding.carry_out(store, ruling, result, referee.clock())
        referee.wake_outbox(result.channel_id)
        referee.scheduler.run_now()
        return ruling

    async def propose_removal(self, version: SetVersion, reason: str) -> Ruling:
        """Store a ruling that awaits `confirm_removal`, of someone else's card set."""
        ruling = self._ruling(ModeratorAction.REMOVE_SET, reason, version.id)
        ruling.subject_id, ruling.subject_name = version.owner_id, version.owner_name
        async with self._referee.database.transaction() as store:
            await self._check_may_remove(store, version)
            await store.guilds.drop_unconfirmed(ruling.guild_id, ruling.at - TIME_TO_CONFIRM)
            await store.guilds.save_ruling(ruling)
        return ruling

    async def confirm_removal(self, ruling_id: int) -> tuple[Ruling, SetVersion]:
        guild_id = self._caller.guild_id
        async with self._referee.database.transaction(server_lock(guild_id)) as store:
            ruling = await self._awaiting(store, ruling_id, None)
            meant = ruling.target if ruling.deed == ModeratorAction.REMOVE_SET else None
            version = await server_sets.by_id(store, guild_id, meant or 0)
            await self._check_may_remove(store, version)
            await store.workshop.delete(guild_id, version.name)
            ruling.summary = f"removed the card set {quoted(version.name)} of"
            await store.guilds.save_ruling(ruling)
        return ruling, version

    async def open_workshop(self, *, to_everyone: bool, role_id: int | None, reason: str) -> Ruling:
        def change(guild: Guild) -> str:
            if to_everyone and role_id:
                raise Refusal("If everyone may upload, no role is needed. Give one or the other.")
            guild.open_workshop, guild.workshop_role = to_everyone, role_id
            few = "only moderators and a role" if role_id else "only moderators"
            return f"let {'everyone' if to_everyone else few} upload card sets"

        return await self._configure(
            self._ruling(ModeratorAction.WORKSHOP, reason, role_id), change
        )

    async def open_leagues(self, *, to_everyone: bool, reason: str) -> Ruling:
        def change(guild: Guild) -> str:
            guild.open_leagues = to_everyone
            return f"let {'everyone' if to_everyone else 'only moderators'} open leagues"

        return await self._configure(self._ruling(ModeratorAction.LEAGUES, reason), change)

    async def set_role(self, role_id: int | None, reason: str) -> Ruling:
        def change(guild: Guild) -> str:
            guild.moderator_role = role_id
            return "set the moderators' role" if role_id else "removed the moderators' role"

        return await self._configure(self._ruling(ModeratorAction.ROLE, reason, role_id), change)

    async def limit_channels(self, how: str, channel_id: int, reason: str) -> Ruling:
        def change(guild: Guild) -> str:
            others = [each for each in guild.channels or [] if each != channel_id]
            match one_of("change", how, ("allow", "disallow", "anywhere")):
                case "allow":
                    guild.channels = [*others, channel_id]
                    return "listed a channel for matches"
                case "disallow" if channel_id in (guild.channels or []):
                    guild.channels = others
                    return "took a channel off the list for matches"
                case "disallow":
                    raise Refusal("That channel is not on the list. To start one, allow a channel.")
            guild.channels, ruling.target = None, None
            return "allowed matches in every channel"

        ruling = self._ruling(ModeratorAction.CHANNELS, reason, channel_id)
        return await self._configure(ruling, change)

    async def audit(self) -> list[Ruling]:
        """Whoever moderates only by managing this channel sees only what was done in it."""
        caller = self._caller
        async with self._referee.database.transaction() as store:
            guild = await self._checked(store)
            rulings = await store.guilds.rulings(caller.guild_id)
        if caller.moderates_everywhere(guild):
            return rulings
        return [each for each in rulings if each.channel_id == caller.channel_id]

    async def _configure(self, ruling: Ruling, change: Callable[[Guild], str]) -> Ruling:
        async with self._referee.database.transaction(server_lock(ruling.guild_id)) as store:
            guild = await self._checked(store)
            if not self._caller.manages_server:
                raise Refusal("That affects the whole server, so it takes Manage Server.")
            ruling.summary = change(guild)
            await store.guilds.save(guild)
            await store.guilds.save_ruling(ruling)
        return ruling

    async def _awaiting(self, store: Store, ruling_id: int, match_id: int | None) -> Ruling:
        """The ruling, if the caller may still confirm it."""
        await self._checked(store)
        ruling = await store.guilds.ruling(ruling_id)
        if ruling and ruling.summary:
            raise Refusal("That has been done already.")
        if ruling is None or self._referee.clock() > ruling.at + TIME_TO_CONFIRM:
            raise Refusal(f"That had to be confirmed within {span(TIME_TO_CONFIRM)}. Ask again.")
        if (ruling.moderator_id, ruling.match_id) != (self._caller.user_id, match_id):
            raise Refusal("Only the moderator who asked can confirm that.")
        return ruling

    async def _check_may_remove(self, store: Store, version: SetVersion) -> None:
        if not self._caller.moderates_everywhere(await store.guilds.get(version.guild_id)):
            raise Refusal(
                f"{version.name} is {version.owner_name}'s set. Only they can delete it, "
                "or a moderator of the whole server."
            )

    async def _checked(self, store: Store) -> Guild:
        guild = await store.guilds.get(self._caller.guild_id)
        if not self._caller.moderates(guild):
            raise Refusal(
                "That is for moderators: those with Manage Server or Manage Channels, "
                "or with the role set by /mod role."
            )
        return guild

    def _ruling(self, action: ModeratorAction, reason: str, target: int | None = None) -> Ruling:
        caller = self._caller
        return Ruling(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            moderator_id=caller.user_id,
            moderator_name=caller.name,
            deed=action,
            target=target,
            reason=tidy(reason)[:LONGEST_REASON],
            at=self._referee.clock(),
        )


def _keep_for_the_audit(change: MatchChange, ruling: Ruling, summary: str) -> None:
    ruling.match_id, ruling.summary = change.match.id, summary
    change.writes.append(lambda store: store.guilds.save_ruling(ruling))


async def _carry_out(change: MatchChange, ruling: Ruling) -> None:
    ruling.match_id = change.match.id
    if ruling.deed == ModeratorAction.REWIND and ruling.target is not None:
        await recovery.load_earlier_position(change, ruling.target)
    await actions.carry_out(change, ruling)
