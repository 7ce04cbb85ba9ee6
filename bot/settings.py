"""What a host can set, in the environment or in `.env`."""

import os
import re
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from dotenv import dotenv_values
from pydantic import (
    BeforeValidator,
    Field,
    IPvAnyAddress,
    PlainValidator,
    PositiveInt,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict
from rapidfuzz import fuzz, process

from bot.referee.seating.limits import MATCHES_PER_SERVER
from bot.referee.time_units import DAY, HOUR
from storage import Shards, UnusableDatabase
from storage.location import Location, locate

_PREFIX = "UNJINXED_"
_FILE, _ENCODING = ".env", "utf-8-sig"
_A_SLIP_OF_THE_FINGER = 90
_PERIODS = {"hourly": HOUR, "daily": DAY, "weekly": 7 * DAY}

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]
Days = Annotated[int, Field(ge=1, le=36_500)]


class UnusableSetting(Exception):
    """It is well formed, and turns out not to work on this machine. The message names it."""


class BackupPlan(NamedTuple):
    keep: int
    seconds: int
    """From one backup to the next."""


def _plan_of(text: str) -> BackupPlan | None:
    found = re.fullmatch(rf"([1-9][0-9]{{0,3}}) *({'|'.join(_PERIODS)})?", text.strip().lower())
    return BackupPlan(int(found[1]), _PERIODS[found[2] or "daily"]) if found else None


def _path_or_url(given: Path | str) -> Location:
    try:
        return locate(given)
    except (UnusableDatabase, TypeError) as error:
        problem = str(error).removesuffix(".")
        raise PydanticCustomError("database", "{problem}", {"problem": problem}) from None


def _range_of(text: str) -> range:
    """Empty, if the text is no range."""
    found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", text.replace(" ", ""))
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)


PathOrUrl = Annotated[Location, PlainValidator(_path_or_url), Field(repr=False)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_file=_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        populate_by_name=True,
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: PathOrUrl = Path("unjinxed.db")
    keep_finished_days: Days | None = None
    keep_after_leaving_days: Days = 30
    actions_per_second: PositiveInt = 40
    matches_per_server: PositiveInt = MATCHES_PER_SERVER
    log_level: LogLevel = "INFO"
    workers: Annotated[int, Field(ge=0, le=64)] | None = None
    """If it is not set, `unjinxed run` takes one for each core, and `create_bot` none."""
    shard_count: Annotated[int, Field(ge=1, le=4096)] | None = None
    """If it is not set, Discord is asked, and this process runs them all."""
    shards: str | None = None
    """One shard, such as 2, or a range, such as 0-3. By default, all."""
    metrics_port: Annotated[int, Field(ge=1, le=65_535)] | None = None
    metrics_address: IPvAnyAddress = IPv4Address("127.0.0.1")
    backups: Annotated[str, Field(coerce_numbers_to_str=True)] | None = None
    """How many to keep and how often to take one, such as 7 daily."""

    @property
    def backup_plan(self) -> BackupPlan | None:
        return _plan_of(self.backups) if self.backups else None

    @property
    def own_shards(self) -> Shards | None:
        if self.shard_count is None:
            return None
        ids = _range_of(self.shards) if self.shards else range(self.shard_count)
        return Shards(self.shard_count, list(ids))

    @field_validator("shards")
    @classmethod
    def _is_within_the_count(cls, given: str | None, others: ValidationInfo) -> str | None:
        if given is None:
            return None
        ids, count = _range_of(given), others.data.get("shard_count")
        if not ids:
            problem = "Give one shard, such as 2, or a range, such as 0-3"
        elif count is None:
            problem = "It needs UNJINXED_SHARD_COUNT, the number of shards in all processes"
        elif ids[-1] >= count:
            problem = f"With a count of {count}, the shards are numbered from 0 to {count - 1}"
        else:
            return given
        raise PydanticCustomError("shards", "{problem}", {"problem": problem})

    @field_validator("backups")
    @classmethod
    def _is_a_plan(cls, given: str | None) -> str | None:
        if given is not None and _plan_of(given) is None:
            raise PydanticCustomError(
                "backups",
                "Give how many to keep, from 1 to 9999, and then hourly, daily or weekly, "
                "such as 7 daily. For no backups, leave it empty",
            )
        return given

    @field_validator("database", mode="before")
    @classmethod
    def _has_no_escape(cls, given: object) -> object:
        if any(character < " " for character in str(given)):
            raise PydanticCustomError(
                "control_character",
                r"It holds a control character. Between double quotes in .env, a backslash "
                r"begins an escape, such as \n or \b. Leave out the quotes, or write / for \ in it",
            )
        return given


def misspelt_settings() -> list[str]:
    """A warning for each name that looks like a setting and is none. No value is repeated."""
    fields = Settings.model_fields
    known = [str(fields[name].validation_alias or _PREFIX + name).upper() for name in fields]
    accepted = {*known, *(_PREFIX + name.upper() for name in fields)}
    given = {name.upper() for name in [*os.environ, *dotenv_values(_FILE, encoding=_ENCODING)]}
    warnings = []
    for name in sorted(given - accepted):
        nearest, likeness, _ = process.extract(name, known, scorer=fuzz.ratio)[0]
        if name.startswith(_PREFIX) or likeness >= _A_SLIP_OF_THE_FINGER:
            warnings.append(f"{name} is not a setting, and is ignored. Did you mean {nearest}?")
    return warnings
