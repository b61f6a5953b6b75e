"""What a visitor can set on the decisions screen."""

from lessons.kit.parameters import Choice, Count, Number

LARGEST_UTILITY = 1e9  # either way
MOST_TRIALS = 10_000  # that the player reaches
USUAL_RATIO = 4
LOSSES = {
    "squared": "Squared",
    "absolute": "Absolute",
    "lopsided": "Lopsided",
    "all-or-nothing": "All-or-nothing",
}
FORGET_THE_GUESS = ("estimate",)
LOSS_VIEW = {"view": "loss"}
INFORMATION_VIEW = {"view": "information"}


def _utility(name: str, label: str, *, default: float) -> Number:
    help = "The utility of this action with this outcome. A loss is negative."
    when = {"view": ("action", "information")}
    return Number(
        name,
        label,
        default=default,
        low=-LARGEST_UTILITY,
        high=LARGEST_UTILITY,
        step=10,
        help=help,
        when=when,
    )


INPUTS = (
    Choice(
        "view",
        "Decide",
        default="loss",
        options={
            "loss": "Which number to report",
            "action": "Whether to act",
            "information": "Whether to get more data",
        },
    ),
    Count("successes", "Successes", default=1, resets=FORGET_THE_GUESS),
    Count("failures", "Failures", default=7, resets=FORGET_THE_GUESS),
    Number("a", "Prior a", default=1, low=0.1, high=1e6, resets=FORGET_THE_GUESS),
    Number("b", "Prior b", default=1, low=0.1, high=1e6, resets=FORGET_THE_GUESS),
    Choice("loss", "Loss", default="squared", options=LOSSES, when=LOSS_VIEW),
    Number(
        "estimate",
        "Your guess",
        default=None,
        low=0,
        high=1,
        step=0.01,
        empty="auto",
        when=LOSS_VIEW,
    ),
    Number(
        "ratio",
        "Cost of too low",
        default=USUAL_RATIO,
        low=1e-3,
        high=1e3,
        help="What a guess that is too low costs, against one that is too high by as much.",
        when={"loss": "lopsided"},
    ),
    Number(
        "tolerance",
        "Tolerance, in sds",
        default=0.1,
        low=1e-3,
        high=1,
        step=0.05,
        help="A guess this many posterior standard deviations from p, or nearer, loses nothing.",
        when={"loss": "all-or-nothing"},
    ),
    _utility("act_success", "Act, success", default=300),
    _utility("act_failure", "Act, failure", default=-100),
    _utility("pass_success", "Pass, success", default=0),
    _utility("pass_failure", "Pass, failure", default=0),
    Count("trials", "Further trials", default=10, high=MOST_TRIALS, when=INFORMATION_VIEW),
    Number(
        "cost",
        "Cost of a trial",
        default=0.1,
        low=0,
        high=LARGEST_UTILITY,
        step=0.05,
        when=INFORMATION_VIEW,
    ),
    Count(
        "most",
        "Most trials to consider",
        default=None,
        low=10,
        high=MOST_TRIALS,
        empty="auto",
        help="If empty: as many as it takes to find the best buy.",
        when=INFORMATION_VIEW,
    ),
)
