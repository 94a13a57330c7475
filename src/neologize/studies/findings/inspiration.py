"""How many ideas raters had before and after seeing the study's words."""

import math
from collections import Counter
from collections.abc import Iterator
from statistics import fmean, stdev

from neologize.studies import plots
from neologize.studies.findings import likert
from neologize.studies.findings.layout import Plot, Section, Table, counted, decimal
from neologize.studies.responses import Responses

PHASES = ("before", "after")


def sections(responses: Responses, rated: Responses | None) -> Iterator[Section]:
    """`rated` is the Likert study of these ideas, if there is one."""
    figure = list(likert.before_and_after(rated)) if rated else []
    yield from figure or [
        Section(
            "Best word before and after",
            "This needs ratings of the ideas. Choose “Rate the ideas” in the workbench, or run: "
            f"neologize study create NAME --design likert --ideas {responses.study.id}",
        )
    ]
    given = Counter((idea.rater, idea.prompt, idea.origin) for idea in responses.ideas)
    counts = {
        phase: [
            given[task.rater, task.question.prompt, phase]
            for task in responses.tasks
            if task.question.phase == phase
        ]
        for phase in PHASES
    }
    rows = [
        [
            *(phase.capitalize(), f"{seconds:,}", f"{len(each):,}", f"{sum(each):,}"),
            decimal(fmean(each) if each else math.nan),
            decimal(stdev(each) if len(each) > 1 else math.nan),
        ]
        for (phase, each), seconds in zip(
            counts.items(), responses.study.settings.seconds, strict=True
        )
    ]
    spread = range(max(counts["before"] + counts["after"]) + 1)
    rounds = {phase: [each.count(n) for n in spread] for phase, each in counts.items()}
    copies = sum(idea.origin == "shown" for idea in responses.ideas)
    yield Section(
        "Number of ideas",
        "New ideas from one rater for one prompt, in each round. Left out: "
        f"{counted(copies, 'copy', 'copies')} of a word that the rater had just been shown.",
        [Table(["Round", "Seconds", "Rounds", "Ideas", "Mean", "Standard deviation"], rows)],
        Plot(
            plots.bars([str(n) for n in spread], rounds, "Rounds", "Ideas in a round"),
            "How many rounds gave each number of ideas",
        ),
    )
    words: dict[str, dict[str, dict[str, None]]] = {}
    for idea in responses.ideas:
        words.setdefault(idea.prompt, {}).setdefault(idea.origin, {})[idea.word] = None
    rows = [
        [prompt, *(", ".join(found.get(phase, ())) for phase in PHASES)]
        for prompt, found in words.items()
    ]
    yield Section("Ideas", "", [Table(["For", "Before", "After"], rows, 3)])
