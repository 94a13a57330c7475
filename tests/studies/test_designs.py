import time
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from neologize.errors import InputError
from neologize.store import studies as store
from neologize.store.database import ConflictError
from neologize.store.studies import Item, Settings
from neologize.studies import rating
from neologize.studies.creation import create_study, merge
from neologize.studies.designs import GROUP, plan

sizes = st.lists(st.integers(2, 16), min_size=1, max_size=4)


def items_of(sizes):
    return [Item(f"p{p}", f"w{p}x{n}", ("a",)) for p, size in enumerate(sizes) for n in range(size)]


@given(sizes, st.integers(1, 60), st.text(max_size=3))
def test_each_batch_of_six_has_one_check_and_no_pair_repeats(sizes, most, seed):
    questions = plan("pairwise", items_of(sizes), Settings(pairs=most), seed)
    batches = Counter(question.batch for question in questions)
    assert all(size == 6 for size in list(batches.values())[:-1])
    assert [question.batch for question in questions if question.expected] == list(batches)
    pairs = [frozenset(question.words) for question in questions if not question.expected]
    assert len(set(pairs)) == len(pairs) == min(most, sum(n * (n - 1) // 2 for n in sizes))


@given(sizes, st.sampled_from(["ranking", "likert", "inspiration"]))
def test_every_word_is_shown_once_under_its_prompt(sizes, design):
    items = items_of(sizes)
    questions = plan(design, items, Settings(), "seed")
    shown = [(question.prompt, word) for question in questions for word in question.words]
    assert sorted(shown) == sorted((item.prompt, item.word) for item in items)
    assert design != "ranking" or all(2 <= len(q.words) <= GROUP for q in questions)


@pytest.mark.parametrize("design", ["pairwise", "ranking", "likert", "inspiration"])
def test_order_is_the_raters_own_and_favours_no_word(design):
    items = items_of([4])
    plans = [plan(design, items, Settings(), str(seed)) for seed in range(400)]
    assert plans[0] == plan(design, items, Settings(), "0")
    first = Counter(next(q.words[0] for q in p if q.words and not q.expected) for p in plans)
    assert len(first) == 4
    assert min(first.values()) > 70


def test_a_rater_can_get_a_sample_of_the_prompts():
    questions = plan("likert", items_of([2] * 20), Settings(prompts=5), "seed")
    assert len({question.prompt for question in questions}) == 5


def test_a_hebrew_study_gets_hebrew_checks():
    items = [Item("palette", word, ("a",)) for word in ("מַצְבֵּעָה", "לוּחַ צֶבַע")]
    (check,) = (q for q in plan("pairwise", items, Settings(), "") if q.expected)
    assert not check.expected.isascii()


def test_a_word_from_two_origins_is_shown_once():
    items = [Item("A + b", "Ab", ("x",)), Item("a + b", " ab", ("y",)), Item("c", "ab", ("Y",))]
    assert merge(items) == [Item("A + b", "Ab", ("x", "y")), Item("c", "ab", ("y",))]


@pytest.mark.parametrize(
    ("design", "answer"),
    [
        *(("pairwise", answer) for answer in ("same", 1, None, ["better"])),
        *(("ranking", answer) for answer in (["first"], ["", ""], ["first", "last"], [[], {}])),
        *(("likert", answer) for answer in ([1, 2], [0, 1, 1], [1, 1, 6], [True] * 3, [1.5] * 3)),
    ],
)
def test_a_bad_answer_is_refused(db, design, answer):
    token = rating.join(db, create_study(db, "s", design, items_of([2]))).token
    with pytest.raises(InputError):
        rating.answer(db, token, 1, answer)
    assert rating.view(db, token).done == 0


def test_a_rater_resumes_and_a_repeat_counts_once(db):
    study = create_study(db, "s", "likert", items_of([3]))
    token = rating.join(db, study).token
    for answer in ([1, 2, 3], [1, 2, 3], [5, 5, 5]):
        rating.answer(db, token, 1, answer)
    assert rating.view(db, token).number == 2
    assert [task.answer for task in store.answered_tasks(db, study.id)] == [[5, 5, 5]]
    store.set_open(db, study.id, False)
    with pytest.raises(ConflictError, match="closed"):
        rating.answer(db, token, 2, [1, 1, 1])


def test_a_timed_round_shows_nothing_early_and_takes_nothing_late(db, monkeypatch):
    token = rating.join(db, create_study(db, "s", "inspiration", items_of([2]))).token
    assert not rating.view(db, token, 1).prompt
    assert not rating.view(db, token, 2).words
    with pytest.raises(ConflictError, match="start"):
        rating.answer(db, token, 1, ["early"])
    rating.start(db, token, 1)
    with pytest.raises(ConflictError, match="earlier rounds"):
        rating.start(db, token, 2)
    for ideas in (["one"], ["One", "two"]):
        rating.answer(db, token, 1, ideas, finished=False)
    later = time.time() + 200
    monkeypatch.setattr(time, "time", lambda: later)
    rating.start(db, token, 1)
    assert rating.view(db, token).seconds_left == 0
    with pytest.raises(ConflictError, match="over"):
        rating.answer(db, token, 1, ["late"])
    rating.answer(db, token, 1, ["two"])
    rating.start(db, token, 2)
    assert rating.view(db, token, 1).answer == ["one", "two"]
    assert len(rating.view(db, token).words) == 2
