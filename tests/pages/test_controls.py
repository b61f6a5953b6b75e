"""Each page has a working control for every input of its lesson."""

from urllib.parse import urlencode

from lessons.kit import links
from lessons.kit.parameters import Choice, Choices, Number, Switch
from tools.screens import open_link


def where_it_applies(lesson, name):
    """The choices that call for this input."""
    changes = {}
    for other, wanted in lesson.parameters[name].when.items():
        value = wanted[0] if isinstance(wanted, tuple) else wanted
        is_several = isinstance(lesson.parameters[other], Choices)
        changes = (
            where_it_applies(lesson, other) | changes | {other: (value,) if is_several else value}
        )
    return changes


def opened(lesson, changes):
    """The page with all of its drawers open, and its widgets by their keys."""
    app = open_link(f"{lesson.address}?{links.query_string(lesson, lesson.values(**changes))}")
    for drawer in app.expander:
        app.session_state[f"{lesson.address}-{drawer.label}"] = True
    app.run()
    return app, {getattr(node, "key", None): node for node in app.main}


def test_every_input_has_a_control(lesson):
    views = [{"view": it} for it in getattr(lesson.parameters.get("view"), "options", ())]
    found = set()
    for parameter in lesson.inputs:
        key = f"{lesson.address}-{parameter.name}"
        for changes in [{}, *views]:
            if key not in found:
                found |= opened(lesson, changes | where_it_applies(lesson, parameter.name))[
                    1
                ].keys()
        assert key in found, (
            f"Nobody can set “{parameter.name}”: name it in `screen.controls` or `screen.more` "
            f"in pages/{lesson.address}.py."
        )


def test_every_control_on_show_reaches_the_link(lesson):
    for parameter in lesson.inputs:
        if not lesson.applies(parameter.name, lesson.values()):
            continue
        app, widgets = opened(lesson, {})
        widget = widgets.get(f"{lesson.address}-{parameter.name}")
        match parameter:
            case Number(low=low, high=high) if widget:
                value = high if parameter.default == low else low
            case Choices() if widget:
                value = [it for it in parameter.options if it not in parameter.default]
            case Choice() if widget:
                value = next(it for it in parameter.options if it != parameter.default)
            case Switch() if widget:
                value = not parameter.default
            case _:
                continue
        widget.set_value(value).run()
        values, _ = links.read(lesson, urlencode(app.query_params, doseq=True))
        assert values[parameter.name] == parameter.fit(value), f"“{parameter.name}” was not set."
