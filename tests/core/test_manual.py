"""docs/python.md is true."""

import doctest
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs/python.md"


class WithoutTheModule(doctest.OutputChecker):
    """An error's message must match, under whichever name core was first imported."""

    def check_output(self, want, got, optionflags):
        bare = got.removeprefix("bayes_explorer.").removeprefix("core.checks.")
        return super().check_output(want, bare, optionflags)


def test_every_example_prints_what_the_manual_says():
    text = MANUAL.read_text("utf-8")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    runner = doctest.DocTestRunner(WithoutTheModule(), optionflags=doctest.ELLIPSIS)
    assert runner.run(examples) == (0, text.count(">>> "))
