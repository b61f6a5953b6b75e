"""What surrounds every screen: the page settings, the style sheet and the navigation."""

from functools import cache
from pathlib import Path

import streamlit as st

from lessons.course import COURSE, Entry

from . import process

ROOT = Path(__file__).parents[1]
ASSETS = ROOT / "ui/assets"
_RUNNING = "shell is running"


def run() -> None:
    """Show the navigation, and run the screen that the address names."""
    process.tune()
    sections = {"": [st.Page(ROOT / "pages/home.py", title="Bayes Explorer", default=True)]}
    sections |= {name: [page(entry) for entry in entries] for name, entries in COURSE.items()}
    current = st.navigation(sections, position="top")
    st.set_page_config(page_icon=asset("icon.svg"), layout="wide")
    st.session_state[_RUNNING] = True
    current.run()


def enter() -> None:
    """Each screen's first call. A cold server runs a linked screen without app.py: mend that."""
    if not st.session_state.pop(_RUNNING, False):
        run()
        st.stop()


def page(entry: Entry) -> st.Page:
    return st.Page(ROOT / entry.script, title=entry.title, url_path=entry.address)


def style(*sheets: str, rules: str = "") -> None:
    st.html(f"<style>{''.join(map(asset, sheets))}{rules}</style>")


@cache
def asset(name: str) -> str:
    return (ASSETS / name).read_text("utf-8")
