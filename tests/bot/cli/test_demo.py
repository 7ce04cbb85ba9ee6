"""`unjinxed demo`, with the test in place of the browser."""

from simcord.preview import Preview

from tests.bot.support.screen import Screen


def test_a_newcomer_to_the_demo_moves_with_the_third_click(unjinxed, monkeypatch):
    seen = {}

    async def visit(page):
        you, channel = page.viewers[0], page.channel
        seen["viewers"] = [viewer.name for viewer in page.viewers]
        summary = (await you.click(channel.last_message, label="Learn CONQUEST")).followups[-1]
        await you.click(summary, label="Play")
        panel = Screen(page.env.backend.get_message(channel.id, summary.id))
        await you.select(summary, ["draw 3"], custom_id=panel.select_with("draw 3")["custom_id"])
        seen["moved"] = "Host draws" in panel.text

    monkeypatch.setattr(Preview, "wait_closed", visit)
    monkeypatch.setattr("bot.cli.demo.start_logging", lambda _level: None)
    result = unjinxed("demo", "--no-browser")

    assert "The demo is at http://127.0.0.1:" in result.output
    assert seen == {"viewers": ["Host", "Guest", "Spectator", "Moderator"], "moved": True}
