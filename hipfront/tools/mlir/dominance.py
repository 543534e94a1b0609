"""Which blocks every path to a block passes through."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Generic, TypeVar

Node = TypeVar("Node", bound=Hashable)


class Dominance(Generic[Node]):
    """`order` has the nodes that the entry reaches, in reverse postorder."""

    def __init__(self, entry: Node, successors: Mapping[Node, Sequence[Node]]) -> None:
        self.order: list[Node] = []
        self._numbers = {entry: 0}  # in preorder
        dominators = _immediate_dominators(*self._search(entry, successors))
        self._sizes = [1] * len(dominators)
        for number in range(len(dominators) - 1, 0, -1):
            self._sizes[dominators[number]] += self._sizes[number]
        # Each subtree of dominators gets a range of places, with its root in the first.
        self._places, free = [0] * len(dominators), [1] * len(dominators)
        for number, dominator in enumerate(dominators[1:], 1):
            self._places[number], free[number] = free[dominator], free[dominator] + 1
            free[dominator] += self._sizes[number]

    def _search(
        self, entry: Node, successors: Mapping[Node, Sequence[Node]]
    ) -> tuple[list[int], list[list[int]]]:
        """Each node's parent in a depth-first search, and its predecessors."""
        numbers, parents, predecessors = self._numbers, [0], [list[int]()]
        stack = [(entry, iter(successors[entry]))]
        while stack:
            node, remaining = stack[-1]
            for successor in remaining:
                if successor not in numbers:
                    numbers[successor] = len(parents)
                    parents.append(numbers[node])
                    predecessors.append([numbers[node]])
                    stack.append((successor, iter(successors[successor])))
                    break
                predecessors[numbers[successor]].append(numbers[node])
            else:
                self.order.append(stack.pop()[0])
        self.order.reverse()
        return parents, predecessors

    def reaches(self, node: Node) -> bool:
        return node in self._numbers

    def dominates(self, upper: Node, lower: Node) -> bool:
        if upper is lower or lower not in self._numbers:
            return True
        if upper not in self._numbers:
            return False
        number = self._numbers[upper]
        return 0 <= self._places[self._numbers[lower]] - self._places[number] < self._sizes[number]


def _immediate_dominators(parents: Sequence[int], predecessors: Sequence[Sequence[int]]) -> list[int]:
    """Lengauer and Tarjan's method, over nodes numbered in preorder. Simpler ones can be quadratic."""
    count = len(parents)
    semi, best, ancestors, dominators = list(range(count)), list(range(count)), [-1] * count, [0] * count
    buckets: list[list[int]] = [[] for _ in parents]

    def least_semidominated(node: int) -> int:
        path, top = [], node
        while ancestors[top] >= 0 and ancestors[ancestors[top]] >= 0:
            path.append(top)
            top = ancestors[top]
        for step in reversed(path):
            above = ancestors[step]
            if semi[best[above]] < semi[best[step]]:
                best[step] = best[above]
            ancestors[step] = ancestors[above]
        return best[node]

    for node in range(count - 1, 0, -1):
        semi[node] = min([semi[least_semidominated(one)] for one in predecessors[node]])
        buckets[semi[node]].append(node)
        parent = ancestors[node] = parents[node]
        while buckets[parent]:
            waiting = buckets[parent].pop()
            least = least_semidominated(waiting)
            dominators[waiting] = least if semi[least] < semi[waiting] else parent
    for node in range(1, count):
        if dominators[node] != semi[node]:
            dominators[node] = dominators[dominators[node]]
    return dominators
