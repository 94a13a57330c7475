"""The character encoder-decoder with attention that several papers share, run in numpy."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from neologize.papers.recurrent import (
    EDGE,
    UNKNOWN,
    Floats,
    Indices,
    Linear,
    Recurrent,
    Weights,
    log_softmax,
    mirror,
    number,
    sequence_scores,
    shifted,
    within,
)


def pad_flags(flags: Sequence[ArrayLike], width: int) -> Floats:
    """Stack each source's flags, which have a row for each of its characters."""
    arrays = [np.asarray(rows, np.float32) for rows in flags]
    return np.stack([np.pad(rows, ((0, width - len(rows)), (0, 0))) for rows in arrays])


class EncoderDecoder:
    """A bidirectional encoder whose two outputs are summed, and a decoder that attends to them.

    `weights` come from `training.papers.seq2seq`, and carry the alphabets and the kind of cell.
    """

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.source_alphabet = str(weights["source_alphabet"])
        self.target_alphabet = str(weights["target_alphabet"])
        self._rightwards = Recurrent(weights, "rightwards", "source_embedding")
        self._leftwards = Recurrent(weights, "leftwards", "source_embedding")
        self._decoder = Recurrent(weights, "decoder", "target_embedding")
        self._output = Linear.of(weights, "output")
        self._bridge = float(weights["bridge"])

    def log_probabilities(
        self,
        sources: Sequence[str],
        targets: Sequence[str],
        flags: Sequence[ArrayLike] | None = None,
    ) -> NDArray[np.float64]:
        """Of each target given its source. A lone source or target stands for all of them."""
        encoded, start, visible = self._encode(sources, flags)
        rows, lengths = number(targets, self.target_alphabet)
        if self._bridge:
            count = max(len(sources), len(targets))
            rows = np.broadcast_to(rows, (count, rows.shape[1]))
            start = np.broadcast_to(start, (count, start.shape[1]))
        # Unbridged, the decoder does not depend on the source, so a lone target runs once.
        outputs = self._decoder.run(shifted(rows), start if self._bridge else None)
        return sequence_scores(self._attend(outputs, encoded, visible), rows, lengths)

    def beam(
        self, source: str, width: int, flags: ArrayLike | None = None
    ) -> list[tuple[str, float]]:
        """The likeliest targets with their log probabilities, best first. Width 1 is greedy."""
        encoded, start, visible = self._encode([source], None if flags is None else [flags])
        state = (start, np.zeros_like(start))
        texts, scores, last = [""], np.zeros(1), np.array([EDGE])
        finished: list[tuple[str, float]] = []
        longest = 2 * len(source) + 5
        while texts:
            state = self._decoder.step(last, state)
            steps = log_softmax(self._attend(state[0][:, None], encoded, visible)[:, 0])
            steps[:, UNKNOWN] = -np.inf
            if not texts[0]:
                steps[:, EDGE] = -np.inf
            elif len(texts[0]) == longest:
                steps[:, EDGE + 1 :] = -np.inf
            totals = (scores[:, None] + steps).ravel()
            best = np.argsort(-totals, kind="stable")[: width - len(finished)]
            best = best[np.isfinite(totals[best])]
            parents, last = np.divmod(best, steps.shape[1])
            ended = last == EDGE
            finished += zip(
                [texts[row] for row in parents[ended]], totals[best[ended]].tolist(), strict=True
            )
            parents, last, scores = parents[~ended], last[~ended], totals[best[~ended]]
            texts = [
                texts[row] + self.target_alphabet[symbol - 2]
                for row, symbol in zip(parents, last, strict=True)
            ]
            state = (state[0][parents], state[1][parents])
        return sorted(finished, key=lambda found: -found[1])

    def _encode(
        self, sources: Sequence[str], flags: Sequence[ArrayLike] | None
    ) -> tuple[Floats, Floats, NDArray[np.bool_]]:
        rows, lengths = number(sources, self.source_alphabet)
        each: Indices = np.arange(len(rows))
        back = (each[:, None], mirror(lengths))
        marks = None if flags is None else pad_flags(flags, rows.shape[1])
        right = self._rightwards.run(rows, flags=marks)
        left = self._leftwards.run(rows[back], flags=None if marks is None else marks[back])[back]
        start = (right[each, lengths - 1] + left[:, 0]) * self._bridge
        return right + left, start, within(lengths)

    def _attend(self, outputs: Floats, encoded: Floats, visible: NDArray[np.bool_]) -> Floats:
        """The logits of the next symbol."""
        match = np.where(visible[:, None], outputs @ encoded.transpose(0, 2, 1), -np.inf)
        context = np.exp(log_softmax(match)) @ encoded
        return self._output(np.concatenate(np.broadcast_arrays(outputs, context), -1))
