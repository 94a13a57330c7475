import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from neologize.meaning.encoder import unit
from neologize.meaning.vector_table import VectorTable


@given(st.integers(0, 2**32 - 1), st.integers(50, 200))
def test_a_stored_vector_keeps_its_direction(seed, count):
    vectors = unit(np.random.default_rng(seed).normal(size=(count, 64)).astype(np.float32))
    texts = [f"text {number}" for number in range(count)]
    found, missing = VectorTable.of(texts, vectors).look_up([*texts, "another"])
    assert missing == [count]
    assert not found[count].any()
    assert (found[:count] * vectors).sum(1).min() > 0.95
