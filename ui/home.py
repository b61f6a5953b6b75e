"""The home screen: what this is, and a picture card for each lesson."""

from html import escape
from urllib.parse import quote

import streamlit as st

from lessons.course import COURSE, Entry

from . import shell, state

INTRODUCTION = (
    "Bayesian statistics, one picture at a time. Drag a slider and watch a belief move. Every "
    "number is computed exactly, and every screen has a link that you can share."
)
_NO_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200"/>'


def show() -> None:
    shell.enter()
    state.leave()
    shell.style("screen.css", "home.css")
    st.title("Bayes Explorer", anchor=False)
    st.markdown(INTRODUCTION)
    for number, (section, entries) in enumerate(COURSE.items()):
        st.header(section, anchor=False)
        with st.container(key=f"cards-{number}"):
            for entry in entries:
                _card(entry)


def _card(entry: Entry) -> None:
    picture = quote(entry.card.read_text("utf-8") if entry.card.exists() else _NO_PICTURE)
    with st.container(key=f"card-{entry.module}", border=True, gap="xxsmall"):
        st.html(f'<img alt="" src="data:image/svg+xml,{picture}">')
        st.page_link(shell.page(entry))
        st.html(f"<p>{escape(entry.blurb)}</p>")
