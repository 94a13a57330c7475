"""Teaching the encoder to tag, to classify and to find entries, while it keeps what it knew."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn import functional

from neologize.lab.evaluation.marked import Marked
from neologize.lab.training.reader.network import Network
from neologize.languages.english.naming import lexicon
from neologize.meaning.encoder import BRIEF, Pieces
from neologize.meaning.reader import CLASSES, FLAGS, TAGS

_EPOCHS, _BATCH = 4, 24
_RATE, _HEAD_RATE, _WARM_UP = 1.4e-4, 1.5e-3, 0.06
_FROZEN_LAYERS = 1
# Cosines to the entries are multiplied by this before the softmax.
_SHARPNESS = 25.0
_RETRIEVAL_WEIGHT, _KEEPING_WEIGHT = 0.15, 3.0
# What each further entry of a brief counts for, beside its first.
_LESSER_ENTRY = 0.3
# How often a brief borrows another's sentence of bans, tones or wishes.
_BORROWING = 0.3
_IGNORED = -100
# Such a processor trains about three times as fast in that precision.
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))

Loss = Callable[[], Tensor]
Row = TypeVar("Row")


class Lessons:
    def __init__(
        self, network: Network, pieces: Pieces, examples: Sequence[Marked], general: Sequence[str]
    ) -> None:
        """`general` are texts of any kind, whose vectors are to stay where they were."""
        self._network, self._pieces, self._examples = network, pieces, examples
        entries = lexicon.entries()
        rows = {entry.name: row for row, entry in enumerate(entries)}
        self._entries = self._embed([entry.text for entry in entries])
        self._briefs = [
            (example, [rows[name] for name in example.answers])
            for example in examples
            if example.kind == BRIEF and example.parts("s") and example.answers
        ]
        self._kept = dict(zip(general, self._embed(general), strict=True))
        self._remarks = [
            sentence
            for example in examples
            for sentence in re.split(r"(?<=[.!?]) (?![^{]*\})", example.marked)[1:]
            if re.search(r"\{[xtf] ", sentence) and not re.search(r"\{[sab] ", sentence)
        ]

    def epoch(self, generator: random.Random) -> list[list[Loss]]:
        """For each step, the losses to add up: a batch of each task."""
        examples = [self._varied(example, generator) for example in self._examples]
        batches = _batches(examples, lambda example: len(example.text), generator)
        steps: list[list[Loss]] = [[partial(self._reading_loss, batch)] for batch in batches]
        queries = [
            (generator.choice([", ".join(brief.parts("s")), brief.gist]), rows)
            for brief, rows in self._briefs
        ]
        for step, batch in zip(steps, _batches(queries, _text_length, generator), strict=False):
            step.append(partial(self._retrieval_loss, batch))
        kept = generator.sample(list(self._kept.items()), len(steps) * _BATCH // 2)
        for step, own in zip(
            steps, _batches(kept, _text_length, generator, _BATCH // 2), strict=True
        ):
            step.append(partial(self._keeping_loss, own))
        generator.shuffle(steps)
        return steps

    def _varied(self, example: Marked, generator: random.Random) -> Marked:
        if example.kind != BRIEF or generator.random() > _BORROWING:
            return example
        own, remark = example.marked.rstrip(". "), generator.choice(self._remarks)
        marked = f"{remark} {own}" if generator.random() < 0.2 else f"{own}. {remark}"
        return replace(example, marked=marked)

    def _reading_loss(self, batch: Sequence[Marked]) -> Tensor:
        tagged = [example.tagged() for example in batch]
        split = [self._pieces.of_words(words) for words, _ in tagged]
        kinds = torch.tensor([example.kind for example in batch])
        _, tags, classes = self._run([tokens for tokens, _ in split], kinds)
        wanted = torch.full(tags.shape[:2], _IGNORED)
        for row, ((_, starts), (_, own)) in enumerate(zip(split, tagged, strict=True)):
            wanted[row, starts] = torch.tensor([TAGS.index(tag) for tag in own[: len(starts)]])
        truth = torch.tensor([[name in e.classes for name in CLASSES] for e in batch]).float()
        flags = functional.binary_cross_entropy_with_logits(
            classes[:, : len(FLAGS)], truth[:, : len(FLAGS)], reduction="none"
        )
        category = functional.cross_entropy(
            classes[:, len(FLAGS) :], truth[:, len(FLAGS) :], reduction="none"
        )
        whole = torch.where(kinds == BRIEF, flags.sum(1), category).mean()
        return functional.cross_entropy(tags.transpose(1, 2), wanted) + 0.5 * whole

    def _retrieval_loss(self, batch: Sequence[tuple[str, list[int]]]) -> Tensor:
        cosines = self._vectors([text for text, _ in batch]) @ self._entries.T
        right = torch.zeros_like(cosines)
        for place, (_, rows) in enumerate(batch):
            right[place, rows] = _LESSER_ENTRY
            right[place, rows[0]] = 1.0
        right /= right.sum(1, keepdim=True)
        return _RETRIEVAL_WEIGHT * functional.cross_entropy(_SHARPNESS * cosines, right)

    def _keeping_loss(self, batch: Sequence[tuple[str, Tensor]]) -> Tensor:
        before = torch.stack([vector for _, vector in batch])
        cosines = (self._vectors([text for text, _ in batch]) * before).sum(1)
        return _KEEPING_WEIGHT * (1 - cosines).mean()

    def _vectors(self, texts: Sequence[str]) -> Tensor:
        tokens = [self._pieces.of_text(text) for text in texts]
        return functional.normalize(self._run(tokens, torch.tensor([BRIEF] * len(texts)))[0])

    def _embed(self, texts: Sequence[str]) -> Tensor:
        self._network.eval()
        order = torch.tensor([len(text) for text in texts]).argsort(stable=True)
        with torch.no_grad():
            vectors = [self._vectors([texts[n] for n in rows]) for rows in order.split(64)]
        return torch.cat(vectors)[order.argsort()]

    def _run(self, tokens: Sequence[list[int]], kinds: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        block = torch.nn.utils.rnn.pad_sequence([torch.tensor(own) for own in tokens], True)
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
            vectors, tags, classes = self._network(
                block, kinds[:, None].expand_as(block), block == 0
            )
        return vectors.float(), tags.float(), classes.float()


def fit(network: Network, lessons: Lessons, seed: int) -> Iterator[float]:
    """Yields the mean loss of each epoch."""
    for frozen in (network.words, network.positions, *network.layers[:_FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    heads = [*network.tagger.parameters(), *network.classifier.parameters()]
    body = [p for p in network.parameters() if p.requires_grad and all(p is not h for h in heads)]
    groups = [{"params": body, "lr": _RATE}, {"params": heads, "lr": _HEAD_RATE}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    generator = random.Random(seed)
    epochs = [lessons.epoch(generator) for _ in range(_EPOCHS)]
    total = sum(map(len, epochs))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * total), 1 - step / total)
    )
    network.train()
    for steps in epochs:
        spent = 0.0
        for losses in steps:
            loss = torch.stack([each() for each in losses]).sum()
            loss.backward()
            torch.nn.utils.clip_grad_norm_([*body, *heads], 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            spent += loss.item()
        yield spent / len(steps)


def _text_length(pair: tuple[str, object]) -> int:
    return len(pair[0])


def _batches(
    rows: Sequence[Row], length: Callable[[Row], int], generator: random.Random, size: int = _BATCH
) -> list[Sequence[Row]]:
    """Of rows of about one length, so that little is padding."""
    ordered = sorted(rows, key=lambda row: length(row) * generator.uniform(0.9, 1.1))
    batches: list[Sequence[Row]] = [ordered[n : n + size] for n in range(0, len(ordered), size)]
    generator.shuffle(batches)
    return batches
