"""Which blocks every path to a block passes through."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, TypeVar

Node = TypeVar("Node", bound=Hashable)


class Dominance(Generic[Node]):
    """`order` has the nodes that the entry reaches, each after those that dominate it."""

    def __init__(self, entry: Node, successors: Mapping[Node, Sequence[Node]]) -> None:
        self.order = _postorder(entry, successors)[::-1]
        self._numbers = {node: number for number, node in enumerate(self.order)}
        predecessors: list[list[int]] = [[] for _ in self.order]
        # With the latest predecessor first, a chain of early exits is walked only once.
        for node in reversed(self.order):
            for successor in successors[node]:
                predecessors[self._numbers[successor]].append(self._numbers[node])
        parents = _immediate_dominators(predecessors)
        self._sizes = [1] * len(parents)
        for number in range(len(parents) - 1, 0, -1):
            self._sizes[parents[number]] += self._sizes[number]
        # Each subtree gets a range of places, with its root in the first.
        self._places, free = [0] * len(parents), [1] * len(parents)
        for number, parent in enumerate(parents[1:], 1):
            self._places[number], free[number] = free[parent], free[parent] + 1
            free[parent] += self._sizes[number]

    def reaches(self, node: Node) -> bool:
        return node in self._numbers

    def dominates(self, upper: Node, lower: Node) -> bool:
        if upper is lower or lower not in self._numbers:
            return True
        if upper not in self._numbers:
            return False
        number = self._numbers[upper]
        return 0 <= self._places[self._numbers[lower]] - self._places[number] < self._sizes[number]


def _postorder(entry: Node, successors: Mapping[Node, Sequence[Node]]) -> list[Node]:
    order, seen, stack = [], {entry}, [(entry, iter(successors[entry]))]
    while stack:
        node, remaining = stack[-1]
        for successor in remaining:
            if successor not in seen:
                seen.add(successor)
                stack.append((successor, iter(successors[successor])))
                break
        else:
            order.append(node)
            stack.pop()
    return order


def _immediate_dominators(predecessors: Sequence[Sequence[int]]) -> list[int]:
    """Cooper, Harvey and Kennedy's iteration, over nodes numbered in reverse postorder."""
    parents = [0] + [-1] * (len(predecessors) - 1)
    changed = True
    while changed:
        changed = False
        for number in range(1, len(parents)):
            common, *others = [one for one in predecessors[number] if parents[one] >= 0]
            for other in others:
                while common != other:
                    common, other = (parents[common], other) if common > other else (common, parents[other])
            changed |= parents[number] != common
            parents[number] = common
    return parents
