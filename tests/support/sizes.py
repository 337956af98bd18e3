"""Costly tests run small in the usual run, and at full size under --slow."""

import pytest
from hypothesis import settings

FULL_EXAMPLES = 100  # in a property test that does not say otherwise


def small_and_full(small, full):
    """Values for `parametrize`."""
    return [small, pytest.param(full, marks=pytest.mark.slow)]


def quick_and_slow(values, quick):
    """Values for `parametrize`, of which only those in `quick` are in the usual run."""
    return [v if v in quick else pytest.param(v, marks=pytest.mark.slow) for v in values]


def examples(full):
    """Settings for a property test."""
    return settings(max_examples=full * settings().max_examples // FULL_EXAMPLES)
