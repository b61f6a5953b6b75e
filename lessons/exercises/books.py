"""Textbook exercises, set in our own words, each with the link that works it out."""

from typing import NamedTuple
from urllib.parse import parse_qsl

INTRODUCTION = (
    "Problems from five textbooks, retold here with the books' numbers. Try one on paper, then "
    "open its link: the screen answers it, every input can be changed, and Export gives the "
    "worked solution."
)


class Exercise(NamedTuple):
    title: str
    place: str  # in its book
    task: str
    link: str

    @property
    def address(self) -> str:
        return self.link.partition("?")[0]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.link.partition("?")[2]))


BOOKS = {
    "Johnson, Ott and Dogucu, Bayes Rules!": (
        Exercise(
            title="A prior and a poll",
            place="Chapter 3",
            task=(
                "Your belief about a candidate's support is Beta(45, 55). In a new poll 30 of 50 "
                "people back her. Find the posterior and its standard deviation."
            ),
            link="workbench?a=45&b=55&successes=30&failures=20",
        ),
        Exercise(
            title="Four people, one sample",
            place="Chapter 4",
            task=(
                "Four people hold the priors Beta(1, 2), Beta(0.5, 1), Beta(3, 10) and Beta(2, "
                "0.1). All see 3 successes in 7. What is each one's posterior mean?"
            ),
            link=(
                "workbench?priors=4&successes=3&failures=4&a=1&b=2&a2=0.5&b2=1&a3=3&b3=10&a4=2"
                "&b4=0.1"
            ),
        ),
        Exercise(
            title="Calls per day",
            place="Chapter 5",
            task=(
                "Your prior for a daily rate of calls is Gamma(10, rate 2). Four days bring 11 "
                "calls. Find the posterior, with its mean and standard deviation."
            ),
            link="workbench?model=rate&shape=10&rate=2&events=11&exposure=4",
        ),
        Exercise(
            title="A normal mean",
            place="Chapter 5",
            task=(
                "A mean has the prior Normal(6.5, sd 0.4). Twenty-five measurements, each with σ = "
                "0.5, average 5.735. Find the posterior, and the weight that the data get."
            ),
            link="workbench?model=mean&mu=6.5&tau=0.4&y=5.735&n=25&sigma=0.5",
        ),
        Exercise(
            title="Estimate, test, predict",
            place="Chapter 8",
            task=(
                "From Beta(4, 6) and 14 successes in 100, find a 95% interval, the probability "
                "that p < 0.2 with its Bayes factor, and the chance of exactly 3 successes in 20 "
                "more."
            ),
            link=(
                "workbench?question=range&high=0.2&a=4&b=6&successes=14&failures=86&m=20&outcome=3"
            ),
        ),
    ),
    "Allen Downey, Think Bayes": (
        Exercise(
            title="Which die?",
            place="Chapter 2",
            task=(
                "One of three dice, with 6, 8 and 12 sides, is picked at random and shows a 1. How "
                "likely is each die now?"
            ),
            link="bayes-rule?view=table",
        ),
        Exercise(
            title="Which team is better?",
            place="Chapter 8",
            task=(
                "Two teams' goals per game each have the prior Gamma(1.4, rate 1), and their match "
                "ends 4–2. How likely is it that the winner has the higher rate? The book's grid "
                "gives a little less, because on a grid the teams can tie."
            ),
            link=(
                "workbench?model=rate&question=compare&shape=1.4&rate=1&grid=true&events=4"
                "&exposure=1&events_b=2&exposure_b=1"
            ),
        ),
        Exercise(
            title="Fair, or biased in which way?",
            place="Chapter 10",
            task=(
                "A coin shows 140 heads in 250 spins. Find the Bayes factor for a fair coin "
                "against a uniform bias, and against a triangle. The book's grid gives a little "
                "more, because it takes the value 0.5 away from the biased coin."
            ),
            link=(
                "workbench?question=null&null=0.5&successes=140&failures=110&a=1&b=1&priors=2"
                "&name=Uniform&prior2=triangle&grid=true"
            ),
        ),
    ),
    "David MacKay, Information Theory, Inference, and Learning Algorithms": (
        Exercise(
            title="The best case for a bias",
            place="Exercise 3.15",
            task=(
                "A euro shows 140 heads in 250 spins. Give its bias the prior Beta(α, α), for α = "
                "1, 7.4 and 55. How large is the Bayes factor against a fair coin each time?"
            ),
            link=(
                "workbench?question=null&null=0.5&successes=140&failures=110&a=1&b=1&priors=3"
                "&a2=7.4&b2=7.4&a3=55&b3=55"
            ),
        ),
    ),
    "Peter Hoff, A First Course in Bayesian Statistical Methods": (
        Exercise(
            title="Ten counts",
            place="Exercise 3.3",
            task=(
                "Ten Poisson counts are 12, 9, 12, 14, 13, 13, 15, 8, 15 and 6, which makes 117. "
                "With the prior Gamma(120, rate 10), find a 95% interval for their rate."
            ),
            link="workbench?model=rate&shape=120&rate=10&events=117&exposure=10",
        ),
        Exercise(
            title="A prior of two minds",
            place="Exercise 3.4",
            task=(
                "Your prior is 0.75 Beta(2, 8) + 0.25 Beta(8, 2), and you see 15 successes in 43. "
                "Find the posterior's mode, and the weight that each part has now."
            ),
            link=(
                "workbench?prior=mixture&weight=0.75&a=2&b=8&other_a=8&other_b=2&successes=15"
                "&failures=28"
            ),
        ),
    ),
    "Gelman and others, Bayesian Data Analysis, third edition": (
        Exercise(
            title="Does the prior matter?",
            place="Chapter 2",
            task=(
                "Of 980 births, 437 are girls. Find the posterior median and 95% interval under a "
                "uniform prior, then under priors with mean 0.485 and strength 20, 100 and 200."
            ),
            link=(
                "workbench?priors=4&successes=437&failures=543&a=1&b=1&name=Uniform"
                "&name2=Strength+20&prior2=strength&prior_p2=0.485&strength2=20&prior3=strength"
                "&prior_p3=0.485&strength3=100&prior4=strength&prior_p4=0.485&strength4=200"
                "&name3=Strength+100&name4=Strength+200"
            ),
        ),
        Exercise(
            title="A rare event",
            place="Chapter 2",
            task=(
                "A rate per 100,000 people has the prior Gamma(3, rate 5), and a city of 200,000 "
                "has 3 cases. Find the posterior mean, and the probability that the rate is above "
                "1."
            ),
            link="workbench?model=rate&question=range&low=1&shape=3&rate=5&events=3&exposure=2",
        ),
        Exercise(
            title="Eight schools",
            place="Chapter 5",
            task=(
                "Eight schools measure the effect of coaching, each with its own standard error. "
                "Find the pooled estimate, and school A's effect in a hierarchy with flat priors."
            ),
            link="classrooms?data=schools&priors=flat",
        ),
    ),
}
EXERCISES = {exercise.title: exercise for book in BOOKS.values() for exercise in book}
