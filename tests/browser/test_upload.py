import io
from urllib.parse import parse_qsl, urlsplit

import openpyxl
import pytest
from playwright.sync_api import expect

from tools.driving import layout_faults, settle, visit

QUIZ = "Quiz\n\nname;**passed**;score\nZoé;Y;0,435\nBob;n;1,5\nCy;y;2\nDi;;4,065\nEd;Y;ill\n"


def open_panel(page, server, link):
    visit(page, f"{server.url}/{link}")
    page.get_by_role("button", name="Paste or upload").click()
    settle(page)


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").first.set_input_files(file)


def paste(page, text):
    page.get_by_label("Paste data").fill(text)
    page.keyboard.press("Control+Enter")


def choose(page, label, option):
    menu = page.get_by_role("combobox", name=label)
    menu.scroll_into_view_if_needed()  # first, because scrolling closes an open menu
    settle(page)
    menu.click()
    page.get_by_role("option", name=option, exact=True).click()


def wait_for(page, text):
    """The link's values, once this text is on the page."""
    expect(page.get_by_text(text).first).to_be_visible(timeout=60_000)
    settle(page)
    return dict(parse_qsl(urlsplit(page.url).query))


def use(page):
    page.get_by_role("button", name="Use these data").click()
    return wait_for(page, "In use")


def test_the_table_is_in_view_first_and_only_its_summary_reaches_the_link(server, page):
    open_panel(page, server, "workbench")
    upload(page, "quiz.csv", QUIZ.encode("cp1252"))
    assert wait_for(page, "3 successes and 1 failure") == {}
    expect(page.locator(".read .heading .chosen")).to_have_text("**passed**")
    expect(page.locator(".read .aside .note")).to_have_text(["above the heading", "no value"])
    for part in page.locator(".read"), page.get_by_role("button", name="Use these data"):
        expect(part).to_be_in_viewport(ratio=1)
    assert use(page) == {"successes": "3", "failures": "1"}

    page.get_by_label("Rows left out").fill("4")
    page.keyboard.press("Enter")
    assert wait_for(page, "2 successes and 1 failure")["successes"] == "3"
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Paste or upload").click()
    wait_for(page, "2 successes and 1 failure")
    assert use(page)["successes"] == "2"
    assert layout_faults(page) == []


def test_a_second_file_inherits_nothing_from_the_first(server, page):
    open_panel(page, server, "workbench?model=mean")
    for round_ in range(1, 4):
        upload(page, "first.csv", b"age,kg\n31,70.5\n28,81.5\n45,60\n")
        wait_for(page, "Which column has the values?")
        choose(page, "Values", "age")
        wait_for(page, "3 values with mean 34.67")
        upload(page, "second.csv", f"age,score\n20,{round_}\n20,{round_ + 2}\n".encode())
        wait_for(page, "second.csv: 2 rows used")
        assert use(page)["y"] == str(round_ + 1)


def test_a_question_or_a_refusal_leaves_the_numbers_alone(server, page):
    open_panel(page, server, "workbench?successes=5")
    paste(page, "hello")
    assert wait_for(page, "a proportion needs outcomes") == {"successes": "5"}
    paste(page, "result\ncured\nsick\nsick")
    assert wait_for(page, "What counts as a success?") == {"successes": "5"}
    choose(page, "A success is", "sick")
    wait_for(page, "2 successes and 1 failure")
    upload(page, "old.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(640))
    assert wait_for(page, "Save it as CSV or xlsx") == {"successes": "5"}


def test_typing_over_the_summary_offers_the_data_again(server, page):
    open_panel(page, server, "workbench")
    paste(page, "HHTHT")
    use(page)
    page.get_by_label("Successes", exact=True).fill("30")
    page.keyboard.press("Enter")
    assert wait_for(page, "Use these data")["successes"] == "30"
    assert use(page)["successes"] == "3"


def test_an_ab_export_fills_both_groups(server, page):
    open_panel(page, server, "workbench?question=compare&a=1&b=1")
    users = [("A", k < 12) for k in range(100)] + [("B", k < 25) for k in range(100)]
    rows = "".join(f"{k},{arm},{int(y)}\n" for k, (arm, y) in enumerate(users))
    upload(page, "ab.csv", f"user_id,variant,converted\n{rows}".encode("utf-16"))
    use(page)
    expect(page.locator(".st-key-stage")).to_contain_text("0.0092")


def test_a_workbook_reaches_the_classrooms_and_no_other_visitor(server, page, browser):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.create_sheet("Empty")
    book.active.append(["room", "score"])
    for room, score in {"![](x)": 10, "<b>B</b>": 20, "**C**": 30}.items():
        for step in (-1, 0, 1):
            book.active.append([room, score + step])
    book.save(saved)

    open_panel(page, server, "classrooms")
    upload(page, "rooms.xlsx", saved.getvalue())
    assert use(page)["groups"].splitlines() == ["![](x),3,10,1", "<b>B</b>,3,20,1", "**C**,3,30,1"]
    expect(page.locator(".read")).to_contain_text("<b>B</b>")
    choose(page, "Sheet", "Empty")
    wait_for(page, "There are no values")
    choose(page, "Sheet", "Sheet")
    wait_for(page, "9 rows used")

    with browser.new_page() as other:
        open_panel(other, server, "classrooms")
        expect(other.get_by_text("The rows are not stored or shared")).to_be_visible()
        expect(other.locator(".read")).to_have_count(0)


@pytest.mark.parametrize(("kind", "start"), [("PNG", b"\x89PNG"), ("SVG", b"<svg")])
def test_a_name_that_xml_forbids_is_exported(server, page, kind, start):
    visit(page, f"{server.url}/workbench?priors=2&name=a%01b")
    page.get_by_role("button", name="Export").click()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name=f"Figure as {kind}").click()
    assert download.value.path().read_bytes().startswith(start)
