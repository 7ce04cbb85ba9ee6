"""What a host can set, in the environment or in `.env`."""

import os
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from pydantic import BeforeValidator, Field, PlainValidator, PositiveInt, SecretStr, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict
from rapidfuzz import fuzz, process

from bot.referee.seating.limits import MATCHES_PER_SERVER
from storage import UnusableDatabase
from storage.location import Location, locate

_PREFIX = "UNJINXED_"
_FILE, _ENCODING = ".env", "utf-8-sig"
_A_SLIP_OF_THE_FINGER = 90

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]
Days = Annotated[int, Field(ge=1, le=36_500)]


def _path_or_url(given: Path | str) -> Location:
    try:
        return locate(given)
    except (UnusableDatabase, TypeError) as error:
        raise ValueError(str(error).removesuffix(".")) from None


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
