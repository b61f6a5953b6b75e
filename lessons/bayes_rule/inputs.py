"""What a visitor can set on the screen of Bayes' rule."""

from core.hypotheses import MOST_ROWS
from lessons.kit.parameters import Choice, Count, Number, Text

MOST_ANSWERS = 100_000
DICE = "6 sides,1/3,1/6\n8 sides,1/3,1/8\n12 sides,1/3,1/12"

TWO_HYPOTHESES = {"view": ("area", "curve", "repeats", "bet")}
FRACTION_HELP = "A fraction, a decimal or a percentage."

VIEW = Choice(
    "view",
    "Picture",
    default="area",
    options={
        "area": "Real and false alarms as areas",
        "curve": "Posterior against prior",
        "repeats": "Repeated answers",
        "bet": "The bet",
        "table": "A table of hypotheses",
    },
)
DETECTOR_INPUTS = (
    Number(
        "prior",
        "Prior probability",
        default=1e-6,
        low=0,
        high=1,
        step=0.01,
        help="The base rate. Type a tiny one as 1e-12.",
        when=TWO_HYPOTHESES,
    ),
    Choice(
        "test",
        "Test",
        default="nova",
        options={"nova": "Nova detector", "medical": "Medical"},
        when=TWO_HYPOTHESES,
    ),
    Text(
        "lie",
        "Chance of a lie",
        default="1/36",
        longest=30,
        help=FRACTION_HELP,
        when={"test": "nova"},
    ),
    Text(
        "sensitivity",
        "Sensitivity",
        default="0.9",
        longest=30,
        help=FRACTION_HELP,
        when={"test": "medical"},
    ),
    Text(
        "false_positive",
        "False-positive rate",
        default="0.09",
        longest=30,
        when={"test": "medical"},
    ),
    Count("yes", "Yes answers", default=1, high=MOST_ANSWERS, when=TWO_HYPOTHESES),
    Count("no", "No answers", default=0, high=MOST_ANSWERS, when=TWO_HYPOTHESES),
    Number("win", "You win ($)", default=50, low=0.01, high=1e9, step=10, when={"view": "bet"}),
    Number("lose", "You lose ($)", default=50, low=0.01, high=1e9, step=10, when={"view": "bet"}),
)
TABLE_INPUTS = (
    Choice(
        "problem",
        "Hypotheses",
        default="own",
        options={"own": "Any table", "bowls": "Bowls", "locomotive": "Locomotive"},
        when={"view": "table"},
    ),
    Text(
        "table",
        "Lines of name, prior, likelihood",
        default=DICE,
        longest=29_000,
        lines=6,
        when={"problem": "own"},
    ),
    Count("vanilla", "Vanilla drawn", default=2, high=100, when={"problem": "bowls"}),
    Count("chocolate", "Chocolate drawn", default=1, high=100, when={"problem": "bowls"}),
    Count(
        "number", "Number seen", default=60, low=1, high=MOST_ROWS, when={"problem": "locomotive"}
    ),
    Count(
        "fleet",
        "Largest fleet",
        default=1000,
        low=1,
        high=MOST_ROWS,
        when={"problem": "locomotive"},
    ),
    Count(
        "times",
        "Times observed",
        default=1,
        high=1000,
        help="How often the same observation is made, independently.",
        when={"view": "table"},
    ),
)

INPUTS = (VIEW, *DETECTOR_INPUTS, *TABLE_INPUTS)
