"""Runs trained LSTM and GRU layers in numpy, from weights in torch's layout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Indices = NDArray[np.int64]
Weights = Mapping[str, NDArray[Any]]
State = tuple[Floats, Floats]
"""A layer's output and memory, with a row for each sequence. A GRU leaves the memory at zero."""

EDGE, UNKNOWN = 0, 1
"""The symbols before the alphabet's. EDGE starts, ends and pads a sequence."""


def symbol_count(alphabet: str) -> int:
    return len(alphabet) + 2


def number(texts: Sequence[str], alphabet: str) -> tuple[Indices, Indices]:
    """A padded row of symbols for each text, closed by EDGE, and the lengths with that EDGE."""
    index = {character: place for place, character in enumerate(alphabet, 2)}
    lengths = np.array([len(text) + 1 for text in texts], np.int64)
    rows = np.full((len(texts), lengths.max()), EDGE, np.int64)
    for row, text in zip(rows, texts, strict=True):
        row[: len(text)] = [index.get(character, UNKNOWN) for character in text]
    return rows, lengths


def shifted(rows: Indices) -> Indices:
    """The symbol before each symbol."""
    return np.pad(rows[:, :-1], ((0, 0), (1, 0)), constant_values=EDGE)


def within(lengths: Indices) -> NDArray[np.bool_]:
    """Which places of the padded rows hold a symbol."""
    return np.arange(lengths.max()) < lengths[:, None]


def mirror(lengths: Indices) -> Indices:
    """The places that read each row backwards and leave its padding at the end."""
    places = np.arange(lengths.max())
    return np.where(within(lengths), lengths[:, None] - 1 - places, places)


def log_softmax(logits: NDArray[Any]) -> NDArray[Any]:
    logits = logits - logits.max(-1, keepdims=True)
    return np.asarray(logits - np.log(np.exp(logits).sum(-1, keepdims=True)))


def sequence_scores(logits: Floats, rows: Indices, lengths: Indices) -> NDArray[np.float64]:
    """The log probability of each row of symbols."""
    steps = np.take_along_axis(log_softmax(logits), rows[..., None], -1)[..., 0]
    return np.asarray((steps * within(lengths)).sum(1), np.float64)


@dataclass(frozen=True)
class Linear:
    matrix: Floats
    bias: Floats

    @classmethod
    def of(cls, weights: Weights, name: str, suffix: str = "") -> "Linear":
        matrix = np.ascontiguousarray(weights[f"{name}.weight{suffix}"].T, np.float32)
        return cls(matrix, weights[f"{name}.bias{suffix}"].astype(np.float32))

    def __call__(self, inputs: Floats) -> Floats:
        flat = inputs.reshape(-1, inputs.shape[-1]) @ self.matrix
        flat += self.bias
        return flat.reshape(*inputs.shape[:-1], -1)


class Recurrent:
    """One layer that reads embedded symbols, and their flags if it was trained with any."""

    def __init__(self, weights: Weights, name: str, embedding: str) -> None:
        embeddings = weights[f"{embedding}.weight"].astype(np.float32)
        inputs = Linear.of(weights, name, "_ih_l0")
        width = embeddings.shape[1]
        # The alphabet is small, so each symbol's share of the gates is worked out once.
        self._symbol_gates = embeddings @ inputs.matrix[:width] + inputs.bias
        self._flag_gates = inputs.matrix[width:]
        self._recurrence = Linear.of(weights, name, "_hh_l0")
        self.units, gates = self._recurrence.matrix.shape
        self._is_lstm = gates == 4 * self.units

    def step(self, symbols: Indices, state: State, flags: Floats | None = None) -> State:
        (output, memory), units = state, self.units
        given, carried = self._symbol_gates[symbols], self._recurrence(output)
        if flags is not None:
            given += flags @ self._flag_gates
        if self._is_lstm:
            given += carried
            gates = _sigmoid(given)
            new = np.tanh(given[:, 2 * units : 3 * units])
            memory = gates[:, units : 2 * units] * memory + gates[:, :units] * new
            return gates[:, 3 * units :] * np.tanh(memory), memory
        gates = _sigmoid(given[:, : 2 * units] + carried[:, : 2 * units])
        new = np.tanh(given[:, 2 * units :] + gates[:, :units] * carried[:, 2 * units :])
        return new + gates[:, units:] * (output - new), memory

    def run(
        self, rows: Indices, start: Floats | None = None, flags: Floats | None = None
    ) -> Floats:
        """The output at each place of each row."""
        zeros = np.zeros((len(rows), self.units), np.float32)
        state = (zeros if start is None else start, zeros)
        outputs = np.empty((*rows.shape, self.units), np.float32)
        for place in range(rows.shape[1]):
            state = self.step(rows[:, place], state, None if flags is None else flags[:, place])
            outputs[:, place] = state[0]
        return outputs


def _sigmoid(values: Floats) -> Floats:
    """By way of tanh, which is fast and cannot overflow."""
    result: Floats = np.tanh(values * np.float32(0.5))
    result += 1
    result *= 0.5
    return result
