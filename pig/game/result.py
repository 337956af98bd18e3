"""Who won, and who came where. Nothing else works these out."""

from typing import NamedTuple


class Result(NamedTuple):
    """The finishing order that a set of scores gives.

    >>> Result((40, 100, 40)).places
    [2, 1, 2]
    """

    scores: tuple[int, ...]

    @property
    def order(self) -> list[int]:
        """The seats from first place to last. Those who tie stay in seat order."""
        return sorted(range(len(self.scores)), key=self.scores.__getitem__, reverse=True)

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1. Those who tie share the better one."""
        return [1 + sum(other > score for other in self.scores) for score in self.scores]

    @property
    def winners(self) -> list[int]:
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best]
