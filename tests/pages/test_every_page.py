"""Every page in AppTest: its presets, its talk, its reset and its links."""

from lessons.course import COURSE
from lessons.kit import links
from tools.screens import open_link, words


def link_values(lesson, app):
    query = {k: v if isinstance(v, list) else [v] for k, v in app.query_params.items()}
    return links.read(lesson, query)


def test_opens_on_its_question_chart_and_answer(lesson):
    app = open_link(lesson.address)
    assert not app.exception
    assert [title.value for title in app.title] == [lesson.question]
    assert app.get("vega_lite_chart")
    assert lesson.present(lesson.values()).answer in words(app)
    assert not app.warning
    assert not app.query_params


def test_each_preset_then_reset(lesson):
    app = open_link(lesson.address)
    for name, changes in lesson.presets.items():
        app.selectbox(key=f"{lesson.address}-preset").set_value(name).run()
        assert not app.exception
        assert not app.error
        assert link_values(lesson, app) == (lesson.values(**changes), [])
    app.button(key="reset").click().run()
    assert not app.query_params


def test_the_talk_from_start_to_end(lesson):
    app = open_link(lesson.address)
    for scene in lesson.talk:
        app.button(key="next").click().run()
        assert scene.caption in words(app)
    assert app.button(key="next").disabled


def test_an_unreadable_value_is_named_and_the_rest_is_kept(lesson):
    name = lesson.inputs[0].name
    app = open_link(f"{lesson.address}?{name}={'x' * 30_000}&guess=true&colour=red")
    assert f"Ignored {name}=x" in app.warning[0].value.replace("\\", "")
    assert "Ignored colour=red" in app.warning[0].value
    assert lesson.guess in words(app)


def test_home_links_to_every_page():
    app = open_link("")
    assert not app.exception
    titles = [entry.title for section in COURSE.values() for entry in section]
    assert [link.proto.label for link in app.get("page_link")] == titles
