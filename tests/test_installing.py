"""The package as a host gets it: from a wheel or a git URL, and away from the checkout."""

import asyncio
import shutil
import subprocess
import sys

from bot.controls.help import ShowRules
from games import GAMES
from tests.bot.loopback.host import CHECKOUT, hosting

PACKAGES = ("bot", "games", "renders", "storage")
OFFLINE = ("--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")
ANA, BO = 11, 12


def run(*words, cwd):
    subprocess.run(list(map(str, words)), cwd=cwd, check=True)


def contents(folder):
    files = (file for package in PACKAGES for file in (folder / package).rglob("*.*"))
    return {
        file.relative_to(folder): file.read_bytes()
        for file in files
        if "__pycache__" not in file.parts
    }


def install_both_ways(folder):
    """The repository is made afresh, so that what is tested need not have been committed."""
    source, pip = folder / "source", (sys.executable, "-m", "pip")
    for package in PACKAGES:
        shutil.copytree(CHECKOUT / package, source / package)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / file, source)
    git = ("git", "-c", "user.name=test", "-c", "user.email=", "-c", "core.compression=0")
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        run(*git, *words, cwd=source)

    run(*pip, "wheel", *OFFLINE, source, cwd=folder)
    (wheel,) = folder.glob("*.whl")
    for target, what in {"from-wheel": wheel, "from-git": f"git+{source.as_uri()}"}.items():
        run(*pip, "install", *OFFLINE, "--no-compile", "--target", target, what, cwd=folder)
    shutil.rmtree(source)
    return folder / "from-wheel", folder / "from-git"


async def test_an_installed_copy_has_every_file_and_plays_every_game(tmp_path):
    from_wheel, from_git = await asyncio.to_thread(install_both_ways, tmp_path)
    assert contents(from_wheel) == contents(from_git) == contents(CHECKOUT)
    assert "from bot.cli import app" in (from_git / "bin" / "unjinxed").read_text()

    async with hosting(tmp_path, code=from_git, actions_per_second=1000) as host:
        await host.start()
        for channel, (name, game) in enumerate(GAMES.items(), start=1):
            await host.discord.slash(ANA, channel, "match new", game=name)
            await host.discord.slash(BO, channel, "match join")
            await host.discord.slash(ANA, channel, "match start")
            posts = host.discord.posts[channel]
            await host.until(lambda posts=posts: any("your move" in post.text for post in posts))
            assert "attachment://board-" in posts[-2].text
            rules = await host.discord.click(ANA, channel, str(ShowRules(game=name)))
            assert f"{game.title}: contents" in rules.text

            table = host.table(channel)
            seat = table.waiting()[0]
            action = str(table.actions(seat)[0])
            done = await host.discord.slash((ANA, BO)[seat], channel, "do", action=action)
            assert "Done: " in done.text
    for package in PACKAGES:
        assert (from_git / package / "__pycache__").exists(), "it was this copy that ran"
    assert "ERROR" not in host.log
