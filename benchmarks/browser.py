"""Timing one screen in Chromium: from a key press to the new curve on the screen."""

import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, FilePayload, Page

from tools.driving import Server, settle

REPEATS = 12
CURVE = ".stVegaLiteChart svg .mark-line path"

# Notes when a key goes down, and when each change to a chart has been painted.
_WATCH = """() => {
  window.painted = [];
  const start = () => { window.pressed = performance.now(); painted = []; };
  addEventListener("keydown", start, true);
  addEventListener("change", ({ target }) => target.type === "file" && start(), true);
  window.drawn = new Set();
  let waiting = false;
  new MutationObserver((changes) => {
    if (!changes.some(({ target }) => target.closest?.("svg.marks"))) return;
    drawn.add(document.timeline.currentTime); // the same all through one animation frame
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => painted.push(performance.now());
      port2.postMessage(0);
    });
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["d", "transform"] });
}"""


class Timing(NamedTuple):
    wait_ms: float
    cpu_ms: float


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(f"addEventListener('DOMContentLoaded', {_WATCH})")
    return page


def cpu_ms(server: Server) -> float:
    return 1000 * sum(psutil.Process(server.process.pid).cpu_times()[:2])


def time_key(page: Page, server: Server, key: str, prepare: Callable[[int], object]) -> Timing:
    """The median wait until the last chart has changed, and the server's mean extra CPU time.

    Every press gives values that the server has not seen, so that no cache can answer.
    """
    waits, spent, idle = [], 0.0, cpu_ms(server)
    page.wait_for_timeout(4000)
    idle = (cpu_ms(server) - idle) / 4  # in each second, with nothing to do
    for repeat in range(REPEATS + 1):
        prepare(repeat)
        before, started = cpu_ms(server), time.monotonic()
        page.keyboard.press(key)
        page.wait_for_timeout(500)  # hands off, so that polling takes nothing from the page
        page.wait_for_function("painted.length", polling=200)
        settle(page)
        if repeat:  # the first press warms up
            waits.append(page.evaluate("painted.at(-1) - pressed"))
            spent += cpu_ms(server) - before - idle * (time.monotonic() - started)
    return Timing(median(waits), spent / REPEATS)


def time_field(page: Page, server: Server, label: str, step: float = 0) -> Timing:
    """Type a slightly different number into a field, and press Enter."""
    field = page.get_by_role("spinbutton", name=label, exact=True)
    start = float(field.input_value())
    step = step or (-(start // 200) if start > 1000 else 1)
    return time_key(page, server, "Enter", lambda n: field.fill(f"{start + step * (n + 1):.12g}"))


def time_player(page: Page) -> float:
    """The median wait from an arrow key on the player to the new curve."""
    slider = page.locator(".st-key-player input")
    slider.focus()
    key = "ArrowLeft" if int(slider.input_value()) > REPEATS else "ArrowRight"
    waits = []
    for _ in range(min(REPEATS, int(slider.get_attribute("max") or 0))):
        page.keyboard.press(key)
        page.wait_for_timeout(120)
        waits += page.evaluate("painted.slice(-1).map((time) => time - pressed)")
    settle(page)
    return median(waits)


def time_play(page: Page) -> tuple[float, int]:
    """Frames painted each second while playing, and the messages sent to the server meanwhile."""
    page.locator(".st-key-player input").press("Home")
    page.wait_for_timeout(400)
    settle(page)
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      window.sent = 0;
      drawn.clear();
      WebSocket.prototype.send = function (message) { sent++; send.call(this, message); };
    }""")
    page.keyboard.press("Space")
    page.wait_for_timeout(1200)
    drawn, sent = page.evaluate("[[...drawn], sent]")
    page.keyboard.press("Space")
    return 1000 * (len(drawn) - 1) / (drawn[-1] - drawn[0]), sent


def time_upload(page: Page, content: bytes) -> float:
    """From choosing a file to the offer to use it, which is then taken."""
    file = FilePayload(name="scores.csv", mimeType="text/csv", buffer=content)
    started = time.monotonic()
    page.locator("input[type=file]").first.set_input_files(file)
    page.wait_for_function("document.querySelector('.st-key-use-data button:enabled')", polling=10)
    took = 1000 * (time.monotonic() - started)
    page.get_by_role("button", name="Use these data").click()
    settle(page)
    return took


def time_first_chart(page: Page, url: str, started: float) -> float:
    """Seconds from `started`, on the monotonic clock, until the page has a curve."""
    page.goto(url, wait_until="commit")
    # wait_for_selector backs off to one look every half second.
    page.wait_for_function(f"document.querySelector('{CURVE}')", polling=25, timeout=60_000)
    return time.monotonic() - started
