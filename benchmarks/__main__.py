"""Time every screen beside the baseline, and print Markdown tables.

python -m benchmarks [cold | screens | upload | crowd | rush | memory | core | ADDRESS ...]
"""

import sys
import time
from statistics import median

from playwright.sync_api import Browser

from lessons.course import ENTRIES
from lessons.kit import links
from tools.driving import chromium, serve, settle, visit

from . import browser as timing
from . import calls, crowd, rush
from .cases import BASELINE, CASES, CHARTS_ALONE


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def beside(ours: float, baseline: float) -> str:
    return f"{ours:.0f} ({baseline / ours:.1f}×)"


def cold(browser: Browser) -> None:
    def first_chart(address: str) -> float:
        page, started = timing.new_page(browser), time.monotonic()
        with page, serve() if address else serve(*BASELINE) as server:
            return timing.time_first_chart(page, f"{server.url}/{address}", started)

    heading("Cold server to first chart", "Seconds", "Share of baseline")
    base = median(first_chart("") for _ in range(5))
    row("Baseline", f"{base:.2f}", "")
    for address in CASES:
        seconds = median(first_chart(address) for _ in range(3))
        row(address, f"{seconds:.2f}", f"{seconds / base:.2f}")


def screens(browser: Browser, addresses: list[str]) -> None:
    heading("Screen", "Player, ms", "Play, frames/s", "Control, ms", "Server CPU, ms")
    with serve(*BASELINE) as server, timing.new_page(browser) as page:
        visit(page, server.url)
        page.get_by_role("slider").first.focus()
        base = timing.time_key(page, server, "ArrowRight", lambda _: None)
    row("Baseline", f"{base.wait_ms:.0f}", "", f"{base.wait_ms:.0f}", f"{base.cpu_ms:.0f}")
    with serve(*CHARTS_ALONE) as server, timing.new_page(browser) as page:
        page.goto(server.url)
        wait, cpu = timing.time_field(page, server, "Successes")
    row("Charts alone", "", "", beside(wait, base.wait_ms), beside(cpu, base.cpu_ms))
    with serve() as server:
        for address in addresses:
            label = ENTRIES[address].load().parameters[CASES[address].field].label
            for size, query in ("", ""), (", large", CASES[address].large):
                with timing.new_page(browser) as page:
                    visit(page, f"{server.url}/{address}?{query}")
                    wait, cpu = timing.time_field(page, server, label)
                    player, (rate, sent) = timing.time_player(page), timing.time_play(page)
                row(
                    address + size,
                    beside(player, base.wait_ms),
                    f"{rate:.0f}, with {sent} messages" if sent else f"{rate:.0f}",
                    beside(wait, base.wait_ms),
                    beside(cpu, base.cpu_ms),
                )


def upload(browser: Browser) -> None:
    heading("100,000 rows in 500 groups", "ms")
    with serve() as server, timing.new_page(browser) as page:
        visit(page, f"{server.url}/classrooms")
        page.get_by_text("Paste or upload").click()
        for name, rows in ("First upload to its table", 100_000), ("A later upload", 100_001):
            settle(page)
            file = calls.scores_file(rows)
            row(name, f"{timing.time_upload(page, file):.0f}")
        page.get_by_text("More controls").click()
        row(
            "A control afterwards",
            f"{timing.time_field(page, server, 'Level (%)', -0.1).wait_ms:.0f}",
        )


def students() -> None:
    heading("A change every 5 s", "Students", "95th percentile, ms", "Memory, MB")
    classes = {
        "Baseline": ([crowd.BASELINE], range(10, 61, 5)),
        "All screens": (list(CASES), range(100, 301, 25)),
        "All on swamping": (["swamping"], range(75, 301, 25)),
    }
    for name, (addresses, sizes) in classes.items():
        with serve(*BASELINE) if name == "Baseline" else serve() as server:
            for size in sizes:
                wait, memory = crowd.run(server, addresses, size, changes=4, pause=5)
                row(name, size, f"{wait:.0f}", f"{memory:.0f}")
                if wait > 500:
                    break


def rushes() -> None:
    heading(
        "30 at once",
        "Bystander's 95th percentile, ms",
        "Last served, s",
        "MB before",
        "At the peak",
        "After",
    )
    for name, errand in {"Uploads of 5 MB": rush.upload, "PNG exports": rush.export}.items():
        with serve() as server:
            row(name, *(f"{figure:.0f}" for figure in rush.run(server, errand, 30)))


def memory() -> None:
    heading("Changes so far, by classes of 100 on all screens", "Memory, MB")
    with serve() as server:
        for done in range(4000, 20_001, 4000):
            row(f"{done:,}", f"{crowd.run(server, list(CASES), 100, changes=40, pause=0)[1]:.0f}")


def core() -> None:
    heading("Screen", "Slowest `core` call", "ms", "On large inputs", "ms")
    for address, (field, large) in CASES.items():
        cells = []
        for query in "", large:
            start = links.read(ENTRIES[address].load(), query)[0][field]
            name, took = calls.slowest_call(
                address, [f"{query}&{field}={start + k}" for k in range(7)]
            )
            cells += [f"`{name}`", f"{took:.1f}"]
        row(address, *cells)
    heading("Call", "Size", "ms", "At ten times the size, ms")
    for name, (prepare, size) in calls.GROWING.items():
        row(
            name, f"{size:,}", *(f"{calls.milliseconds(prepare(n)):.1f}" for n in (size, 10 * size))
        )


def main(wanted: list[str]) -> None:
    with chromium() as browser:
        if "cold" in wanted:
            cold(browser)
        if addresses := [a for a in CASES if a in wanted or "screens" in wanted]:
            screens(browser, addresses)
        if "upload" in wanted:
            upload(browser)
    for name, part in {"crowd": students, "rush": rushes, "memory": memory, "core": core}.items():
        if name in wanted:
            part()


main(sys.argv[1:] or ["cold", "screens", "upload", "crowd", "rush", "memory", "core"])
