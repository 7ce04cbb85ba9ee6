"""`unjinxed demo` in a real Chromium, at a phone's width.

with visiting_demo() as visitor:
    visitor.click("Learn CONQUEST")
    visitor.click("Play")
    visitor.pick("Draw 3 Population")
    visitor.screenshot("panel.png")
"""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bot.loopback.host import CHECKOUT

CHROMIUM = shutil.which("chromium")
PHONE = {"width": 390, "height": 844}

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_VISITORS_ACTIONS = {"click", "select", "run_command", "viewer"}
_NOT_AUTOCOMPLETING = '() => simcordPreview.commandPicker.autocomplete.state !== "loading"'


@contextmanager
def visiting_demo():
    """Start the demo and a browser, and stop both afterwards."""
    command = [sys.executable, "-u", "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(
        command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, preexec_fn=_heed_ctrl_c
    ) as demo:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
                url = demo.stdout.readline().split()[-1]
                yield Visitor(browser.new_page(viewport=PHONE), url)
        finally:
            demo.send_signal(signal.SIGINT)


def _heed_ctrl_c():
    """Tests that a script runs in the background ignore it, and would pass that on to the demo."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _answers_the_visitor(response):
    """The page also reports its size and asks for suggestions, at moments of its own."""
    if not response.url.endswith("/api/action"):
        return False
    has_a_file = response.request.headers["content-type"].startswith("multipart")
    return has_a_file or response.request.post_data_json["kind"] in _VISITORS_ACTIONS


class Visitor:
    """Each step returns once the bot has answered and the page has drawn the answer.

    Buttons and lists are looked for in the latest message that has them.
    """

    def __init__(self, page, url):
        self.page = page
        self.messages = page.locator(".channel-message")
        page.goto(url)
        self._wait()

    def clear_the_channel(self):
        """Have the moderator end its match, and overlook every message but the greeting."""
        self.view_as("Moderator")
        self.command("mod abort")
        self.click("Confirm")
        self.view_as("Host")
        every = self.page.locator(".channel-message")
        ids = every.evaluate_all("all => all.map(each => each.dataset.messageId)")
        earlier = ", ".join(f'[data-message-id="{each}"]' for each in ids[1:])
        self.messages = self.page.locator(f".channel-message:not({earlier})")

    @property
    def latest(self):
        return self.messages.last

    def shows(self, message):
        """Whether any of this message is on the screen."""
        on_screen = self.page.evaluate("simcordPreview.visibleMessageIds")
        return message.get_attribute("data-message-id") in on_screen

    def picture_widths(self, message):
        """In pixels, as uploaded. A picture that failed to load has none."""
        pictures = message.locator(".gallery-image")
        return pictures.evaluate_all("all => all.map(picture => picture.naturalWidth)")

    def reload(self):
        self.page.reload()
        self._wait()

    def view_as(self, name):
        """Host, Guest, Spectator or Moderator."""
        with self._acting():
            self.page.locator("#viewer-picker").select_option(label=name)

    def click(self, label):
        """Press the button with this label, or one that matches this pattern."""
        with self._acting():
            self.messages.get_by_role("button", name=label, exact=True).last.click()

    def pick(self, *labels):
        """Choose from one list the options whose text has these words."""
        offering = self.page.locator(".select-option", has_text=labels[0])
        select = self.messages.locator(".preview-select", has=offering).last
        several = select.get_attribute("data-maximum") != "1"
        select.locator(".select-trigger").click()
        with self._acting():
            for label in labels:
                select.locator(".select-option", has_text=label).first.click()
            if several:
                select.get_by_role("button", name="Apply").click()

    def command(self, name, /, **options):
        """Type a slash command, as in `command("match new", game="conan")`."""
        composer = self.page.locator("#channel-composer")
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.page.get_by_role("option", name=re.compile(rf"^\/{name}\b")).first.click()
        for option, value in options.items():
            field = composer.locator(f'.command-pill[data-option="{option}"] input')
            if not field.count():
                composer.locator(".command-ghost").click()
                self.page.get_by_role("option", name=re.compile(rf"^{option}\b")).click()
            if isinstance(value, Path):
                field.set_input_files(value)
            else:
                field.fill(str(value))
            self.page.wait_for_function(_NOT_AUTOCOMPLETING)
            self._wait()
        with self._acting():
            self.page.locator("#send-message").click()

    def download(self, message, path):
        """Save a message's first file."""
        with self.page.expect_download() as download:
            message.locator(".file-download").first.click()
        download.value.save_as(path)

    def follow_the_hint(self):
        """Make one move of a guided game, from its panel or from the post that calls for it."""
        if not self.latest.get_by_role("button", name="Hint").count():
            self.click("Play")
        self.click("Hint")
        self.click(self.latest.locator(".button-style-1").first.inner_text())

    def skip_a_day(self):
        self.command("skip")

    def screenshot(self, path, message=None):
        """The screen, or one message from top to bottom."""
        if message is None:
            self.page.screenshot(path=path)
            return
        height = round(message.bounding_box()["height"]) + PHONE["height"]
        self.page.set_viewport_size(PHONE | {"height": height})
        message.screenshot(path=path)
        self.page.set_viewport_size(PHONE)
        self._wait()

    @contextmanager
    def _acting(self):
        with self.page.expect_response(_answers_the_visitor):
            yield
        self._wait()

    def _wait(self):
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && simcordPreview.awaitingRevision === null"
        )
