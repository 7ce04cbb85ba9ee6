"""`unjinxed demo`, with the test in place of the browser."""

from simcord.preview import Preview

from tests.bot.screen import Screen


def test_the_demo_opens_on_a_lobby_one_click_from_a_game(unjinxed, monkeypatch):
    seen = {}

    async def visit(page):
        you, channel = page.viewers[0], page.channel
        seen["viewers"] = [viewer.name for viewer in page.viewers]
        await you.click(channel.last_message, label="Start")
        last = page.env.backend.get_message(channel.id, channel.last_message.id)
        seen["called"] = f"**Your move,** {you.mention}" in Screen(last).markdown

    monkeypatch.setattr(Preview, "wait_closed", visit)
    monkeypatch.setattr("bot.cli.demo.start_logging", lambda _level: None)
    result = unjinxed("demo", "--no-browser")

    assert "The demo is at http://127.0.0.1:" in result.output
    assert seen == {"viewers": ["Host", "Guest", "Spectator", "Moderator"], "called": True}
