"""What members do with their server's own card sets: store, open and delete them."""

import asyncio
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

from bot.referee import Caller, MatchFault, Referee, Refusal, server_sets
from bot.referee.match.change import MatchChange, server_lock
from bot.referee.match.notifications import LobbyChanged
from bot.workshop import limits
from bot.workshop.checking import CheckedSet
from games import GAMES
from games.engine.decks import AnyPool
from games.engine.wording import quoted, squash
from storage import Guild, Status, Store
from storage.workshop import Changes, SetVersion

_LOBBIES_REDRAWN = 25
_NO_SETS = "This server has no card set yet. /workshop template gives you the cards to start from."


@dataclass(frozen=True, slots=True)
class OpenedSet:
    version: SetVersion
    cards: AnyPool
    versions: list[SetVersion]
    """All that are kept, the newest first."""
    report: str | None
    """Of this version's latest test."""


@dataclass(frozen=True, slots=True)
class Stored:
    version: SetVersion
    previous: SetVersion | None
    """The same version, if the file changed nothing."""


class ServerSets:
    """One person's request. It reaches only their server's sets."""

    def __init__(self, referee: Referee, caller: Caller) -> None:
        self._referee, self._database, self._caller = referee, referee.database, caller

    async def check_may_upload(self, game: str, name: str) -> None:
        async with self._database.transaction() as store:
            await self._version_to_follow(store, game, _new_name(name))

    async def store(self, name: str, checked: CheckedSet) -> Stored:
        """As a new set, or as the next version of the caller's set of that name."""
        caller, name = self._caller, _new_name(name)
        version = SetVersion(
            guild_id=caller.guild_id,
            game=checked.game,
            name=name,
            owner_id=caller.user_id,
            owner_name=caller.name,
            digest=checked.content.digest,
            changes=await asyncio.to_thread(_changes_in, checked),
            uploaded_at=self._referee.clock(),
        )
        async with self._database.transaction(server_lock(caller.guild_id)) as store:
            if previous := await self._version_to_follow(store, checked.game, name):
                if previous.digest == version.digest:
                    return Stored(previous, previous)
                version.name, version.number = previous.name, previous.number + 1
            await store.workshop.add(version, checked.source)
            too_old = version.number - limits.VERSIONS_KEPT
            await store.workshop.delete(caller.guild_id, version.name, up_to=too_old)
        await self.redraw_lobbies(version.game)
        return Stored(version, previous)

    async def latest(self) -> list[SetVersion]:
        async with self._database.transaction() as store:
            return await server_sets.sets_of(store, self._caller.guild_id)

    async def find(self, typed: str = "", game: str | None = None) -> SetVersion:
        """By default that of the channel's match, the caller's newest, or the server's newest."""
        caller = self._caller
        async with self._database.transaction() as store:
            if typed:
                return await server_sets.find(store, caller.guild_id, typed, game)
            here = await server_sets.of_the_match_in(store, caller.channel_id)
            sets = await server_sets.sets_of(store, caller.guild_id)
        if here and not here.deleted:
            return here
        if not sets:
            raise Refusal(_NO_SETS)
        return next((each for each in sets if each.owner_id == caller.user_id), sets[0])

    async def by_id(self, version_id: int) -> SetVersion:
        async with self._database.transaction() as store:
            return await server_sets.by_id(store, self._caller.guild_id, version_id)

    async def open(self, version_id: int) -> OpenedSet:
        """One that has been deleted can be read for as long as a match or a league has it."""
        guild_id = self._caller.guild_id
        async with self._database.transaction() as store:
            version = await store.workshop.get(version_id)
            if version is None or version.guild_id != guild_id:
                raise Refusal(server_sets.DELETED)
            if version.deleted and not await store.workshop.is_in_use(version_id):
                raise Refusal(server_sets.DELETED)
            kept = [] if version.deleted else await store.workshop.versions(guild_id, version.name)
            report = await store.workshop.report(version_id)
        return OpenedSet(version, await server_sets.cards_of(self._database, version), kept, report)

    async def delete_own(self, version_id: int) -> SetVersion:
        """With all its versions."""
        caller = self._caller
        async with self._database.transaction(server_lock(caller.guild_id)) as store:
            version = await server_sets.by_id(store, caller.guild_id, version_id)
            if version.owner_id != caller.user_id:
                raise Refusal(f"{version.name} is {version.owner_name}'s set.")
            await store.workshop.delete(caller.guild_id, version.name)
        await self.redraw_lobbies(version.game)
        return version

    async def redraw_lobbies(self, game: str) -> None:
        """So that the newest of them offer the sets that there now are."""
        async with self._database.transaction() as store:
            live = await store.matches.live_on(self._caller.guild_id, skip=0, most=_LOBBIES_REDRAWN)
        for match in live:
            if match.game == game and match.status is Status.LOBBY and not match.terms.league_id:
                with suppress(MatchFault):
                    await self._referee.update(match.channel_id, match.id, _redraw)

    async def _version_to_follow(self, store: Store, game: str, name: str) -> SetVersion | None:
        """None for a new set. Refuses whatever the caller may not upload."""
        caller = self._caller
        if not _may_upload(caller, await store.guilds.get(caller.guild_id)):
            raise Refusal(
                "This server's moderators have limited who may upload card sets. "
                "They choose with /mod workshop."
            )
        sets = await server_sets.sets_of(store, caller.guild_id)
        if latest := server_sets.called(sets, name):
            if latest.owner_id != caller.user_id:
                raise Refusal(f"{latest.name} is {latest.owner_name}'s set. Choose another name.")
            if latest.game != game:
                title = GAMES[latest.game].title
                raise Refusal(f"{latest.name} is your set for {title}. Choose another name.")
            return latest
        advice = "Upload a new version of one, or make room with /workshop delete."
        if len(sets) >= limits.SETS_ON_A_SERVER:
            raise Refusal(f"This server has {len(sets)} card sets, which is the most. {advice}")
        if sum(each.owner_id == caller.user_id for each in sets) >= limits.SETS_OF_A_PERSON:
            raise Refusal(f"You have {limits.SETS_OF_A_PERSON} sets here, the most. {advice}")
        return None


def _may_upload(caller: Caller, guild: Guild) -> bool:
    has_the_role = guild.workshop_role in caller.roles
    return guild.open_workshop or has_the_role or caller.moderates_everywhere(guild)


def _new_name(typed: str) -> str:
    if len(typed) > limits.LONGEST_NAME or not any(
        unicodedata.category(each)[0] in "LNS" for each in typed
    ):
        raise Refusal(
            f"Give the set a name of up to {limits.LONGEST_NAME} characters, "
            "with a letter, a digit or a symbol in it."
        )
    name = server_sets.tidy_set_name(typed)
    if server_sets.means_standard(name) or "(version" in squash(name):
        raise Refusal(f"{quoted(name)} would mean something else in a lobby. Choose another name.")
    return name


def _changes_in(checked: CheckedSet) -> Changes:
    cards, changes = checked.content, checked.changes
    return Changes(
        new=list(changes.new),
        changed=list(changes.changed),
        removed=list(changes.removed),
        sample_decks={name: cards.write(deck) for name, deck in checked.sample_decks.items()},
        starters=sorted([*changes.new_starters, *changes.changed_starters]),
    )


def _redraw(change: MatchChange) -> None:
    if change.match.status is Status.LOBBY and change.match.lobby_message_id:
        change.post(LobbyChanged())
