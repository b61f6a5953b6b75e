"""The projector, the phone, the keys, sharing and export."""

import csv
import io
import re
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from lessons.course import COURSE
from tools.driving import layout_faults, settle, visit

STAGE = ".st-key-stage"
SMALLEST_TEXT = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), sizes = [];
  while (walker.nextNode()) {
    const { parentElement: it, data } = walker.currentNode, box = it.getBoundingClientRect();
    const isSeen = it.checkVisibility({ visibilityProperty: true }) && box.width > 1;
    if (data.trim() && isSeen)
      sizes.push([parseFloat(getComputedStyle(it).fontSize), data]);
  }
  return sizes.sort((a, b) => a[0] - b[0])[0];
}"""


def overflow(page):
    return page.get_by_test_id("stMain").evaluate("it => it.scrollHeight - it.clientHeight")


def test_every_scene_fits_the_projector(page, server, lesson):
    page.set_viewport_size({"width": 1024, "height": 768})
    visit(page, f"{server.url}/{lesson.address}?projector=true")
    for scene in lesson.talk:
        page.keyboard.press("PageDown")
        expect(page.locator(STAGE)).to_contain_text(scene.caption)
        settle(page)
        assert (layout_faults(page), overflow(page)) == ([], 0), scene.caption
    for width, height in (1920, 1080), (1280, 720):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        assert (layout_faults(page), overflow(page)) == ([], 0)
        assert page.locator("[class*=st-key-figure-]").bounding_box()["height"] > 0.55 * height
    size, text = page.evaluate(SMALLEST_TEXT)
    assert size >= 18, text


def test_on_a_dark_phone_the_chart_comes_first_and_axe_is_content(page, server, lesson):
    page.set_viewport_size({"width": 390, "height": 844})
    page.emulate_media(color_scheme="dark")
    visit(page, f"{server.url}/{lesson.address}")
    assert layout_faults(page) == []
    chart = page.locator(".stVegaLiteChart").first
    assert chart.bounding_box()["y"] < 250 < page.locator(".st-key-fields").bounding_box()["y"]
    assert len(chart.get_attribute("aria-label")) > 20
    assert serious_faults(page, ".st-key-stage, .st-key-tools, .numbers") == []


def serious_faults(page, selector):
    found = Axe().run(page, context=selector).response["violations"]
    serious = (fault for fault in found if fault["impact"] in ("serious", "critical"))
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in serious]


def test_home_has_a_picture_card_for_each_lesson_in_order(page, server):
    visit(page, server.url)
    cards = page.locator("[class*=st-key-card-]")
    entries = [entry for section in COURSE.values() for entry in section]
    assert cards.locator("a").all_inner_texts() == [entry.title for entry in entries]
    assert all(cards.locator("img").evaluate_all("all => all.map((it) => it.naturalWidth)"))
    assert serious_faults(page, "[data-testid=stMain]") == []


def test_the_clicker_walks_from_one_talk_into_the_next(page, server):
    visit(page, f"{server.url}/triplot?projector=true&scene=6")
    page.keyboard.press("PageDown")
    expect(page).to_have_url(re.compile(r"/heavy-tails\?.*scene=1"))
    expect(page.locator(STAGE)).to_contain_text("1 of 5")
    settle(page)
    page.keyboard.press("PageUp")
    expect(page.locator(STAGE)).to_contain_text("6 of 6")
    assert "projector=true" in page.url


def test_the_talk_stops_at_its_ends(page, server):
    visit(page, f"{server.url}/triplot?a=9")
    page.keyboard.press("PageUp")
    settle(page)
    assert page.url.endswith("?a=9")
    for key, place in ("PageDown " * 8, "6 of 6"), ("PageUp", "5 of 6"):
        for each in key.split():
            page.keyboard.press(each)
        expect(page.locator(STAGE)).to_contain_text(place)
        settle(page)


def test_the_keys_work_whatever_was_clicked_but_leave_text_fields_alone(page, server):
    visit(page, f"{server.url}/swamping?rivals=sketch")
    page.get_by_role("textbox", name="Sketch").press_sequentially(" r")
    expect(page.get_by_role("textbox", name="Sketch")).to_have_value(re.compile(" r"))
    page.keyboard.press("PageDown")
    assert "scene" not in page.url

    visit(page, f"{server.url}/triplot")
    play = page.locator(".st-key-player").get_by_role("button")
    clicks = [
        lambda: page.get_by_role("button", name="Pin").click(),
        lambda: page.get_by_role("slider").click(),
        lambda: page.get_by_test_id("stNumberInputStepUp").first.click(),
        lambda: page.get_by_role("tab", name="Derivation").click(),
        lambda: (page.get_by_role("combobox").click(), page.get_by_role("option").first.click()),
    ]
    for click in clicks:
        click()
        settle(page)
        page.keyboard.press("PageDown")
        expect(page).to_have_url(re.compile("scene="))
        settle(page)
        page.keyboard.press("Space")
        expect(play).to_have_text("Pause")
        page.keyboard.press("Space")
        expect(play).to_have_text("Play")
        settle(page)
    expect(page.get_by_role("button", name="Unpin")).to_be_visible()


def test_guess_then_reveal(page, server):
    visit(page, f"{server.url}/triplot")
    page.keyboard.press("r")
    expect(page.locator(STAGE)).to_contain_text("Press R to reveal")
    settle(page)
    hidden = page.locator("body").text_content()
    assert "Likelihood" in hidden
    assert not re.search(r"Posterior|0\.1636|0\.2379|90\.91", hidden)
    page.keyboard.press("r")
    expect(page.locator(STAGE)).to_contain_text("0.1636")


def test_share_spells_everything_out_and_warns_about_loopback(page, server):
    visit(page, f"{server.url}/swamping?seen=40&projector=true")
    answer = page.locator(f"{STAGE} > :last-child").inner_text()
    page.get_by_role("button", name="Share").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("--classroom")
    expect(dialog).to_contain_text("<iframe")
    settle(page)
    assert dialog.get_by_alt_text("QR code").bounding_box()["width"] > 400
    link = dialog.locator("pre code").first.inner_text()
    assert {"heads=140", "seed=1", "seen=40"} <= set(link.split("&"))
    visit(page, link)
    assert page.locator(f"{STAGE} > :last-child").inner_text() == answer
    expect(page.get_by_test_id("stAlert")).to_have_count(0)


def test_exports(page, server):
    visit(page, f"{server.url}/triplot?seen=50")
    page.get_by_role("button", name="Export").click()

    def download(name):
        with page.expect_download() as file:
            page.get_by_role("button", name=name).click()
        return file.value.path().read_bytes()

    png = Image.open(io.BytesIO(download("PNG")))
    assert png.size == (2560, 1440)
    assert (0, 0x78, 0x5A) in {colour for _, colour in png.convert("RGB").getcolors(10**6)}
    assert "Posterior mean 0.1833" in "".join(ElementTree.fromstring(download("SVG")).itertext())
    rows = csv.DictReader(io.StringIO(download("CSV").decode("utf-8-sig")))
    peak = max(
        (row for row in rows if row["series"] == "Posterior" and row["at"]),
        key=lambda r: float(r["value"]),
    )
    assert float(peak["at"]) == pytest.approx(10 / 58, abs=0.005)
    assert "Beta(11, 49)" in download("Worked solution").decode()


def test_text_from_a_link_stays_text(page, server):
    visit(page, f"{server.url}/triplot?a=**x**<b>y</b>![](z):red[w] www.a.example $1$")
    alert = page.get_by_test_id("stAlert")
    assert "**x**<b>y</b>![](z):red[w] www.a.example $1$" in alert.inner_text().replace(
        "\u2060", ""
    )
    expect(alert.locator("a, img, b, strong, .katex")).to_have_count(0)
