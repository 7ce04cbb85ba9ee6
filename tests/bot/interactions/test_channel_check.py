"""/mod check"""

import pytest


async def test_a_sound_channel_passes_every_check_and_is_left_as_it_was(server):
    mod = server.moderator()
    report = await mod.slash("mod check")
    assert report.private and "Everything works here" in report.text
    assert (report.text.count("✅"), server.pings()) == (5, [[mod.id]])
    assert (server.messages(), server.channel.threads, mod.dms()) == ([], [], [])


@pytest.mark.parametrize(
    ("denied", "remedy"),
    [("attach_files", "Attach Files"), ("create_public_threads", "Create Public Threads")],
)
async def test_a_missing_permission_is_named(server, denied, remedy):
    channel = server.bot.get_channel(server.channel.id)
    await channel.set_permissions(channel.guild.me, **{denied: False})
    report = await server.moderator().slash("mod check")
    assert f"The bot needs {remedy} here" in report.text
    assert "✅ A ping" in report.text


async def test_refused_uploads_and_closed_dms_each_get_their_remedy(server, refuse):
    refuse(lambda request: request.files, status=403, code=400001, times=None)
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    report = await server.moderator().slash("mod check")
    assert "3 things to mend" in report.text
    assert report.text.count("limited uploads") == 2 and "Privacy Settings" in report.text


async def test_a_thread_that_the_bot_may_not_delete_is_closed_and_pointed_out(server):
    server.env.inject_error("DELETE", "/channels/" + "?" * 19, status=403, code=50013)
    report = await server.moderator().slash("mod check")
    (thread,) = server.channel.threads
    assert server.is_archived(thread) and f"<#{thread.id}>" in report.markdown


async def test_it_is_for_moderators(server):
    assert "That is for moderators" in (await server.ana.slash("mod check")).text
    assert server.sent() == []
