"""What a host can set, in the environment or in `.env`."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.referee.seating.limits import MATCHES_PER_SERVER

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]
Days = Annotated[int, Field(ge=1, le=36_500)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="UNJINXED_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Path("unjinxed.db")
    keep_finished_days: Days | None = None
    keep_after_leaving_days: Days = 30
    actions_per_second: PositiveInt = 40
    matches_per_server: PositiveInt = MATCHES_PER_SERVER
    log_level: LogLevel = "INFO"
