"""Where the other lanes of a wave may be waiting while some run.

A wave goes down a list of stops: the pieces, and after each loop a stop that gathers the lanes for its next
trip. It always goes to the first stop that has lanes. The frontier of a stop has a bit for each later one
that may have lanes meanwhile.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from hipfront.simulate.program import Piece
from hipfront.simulate.segments import Loop


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        yield lowest(bits)
        bits &= bits - 1


class Route:
    def __init__(self, pieces: Sequence[Piece], loops: Sequence[Loop], endings: set[Piece]) -> None:
        """`loops` has inner ones first."""
        ending_at = defaultdict(list)
        for loop in loops:
            ending_at[loop.last].append(loop)
        self.pieces, self.endings = pieces, endings
        self.stops: list[Piece | Loop] = []
        for piece in pieces:
            self.stops += [piece, *ending_at[piece.index]]
        self.places = {stop: place for place, stop in enumerate(self.stops)}
        self._repeats = {loop.first: self.places[loop] for loop in loops}

    def destination(self, piece: Piece, target: Piece) -> int | None:
        """None if the lanes that take this jump have nothing left to do."""
        if target in self.endings:
            return None
        return self._repeats[target.index] if target.index <= piece.index else self.places[target]

    def piece_at(self, place: int) -> Piece:
        """The one that the lanes of a stop run next."""
        stop = self.stops[place]
        return self.pieces[stop.first] if isinstance(stop, Loop) else stop

    def _outcomes(self, place: int, divergent: set[Piece]) -> list[int]:
        """For each way in which a stop can end, the stops to which it has sent lanes."""
        stop = self.stops[place]
        if isinstance(stop, Loop):
            return [1 << self.places[self.piece_at(place)]]
        places = {self.destination(stop, target) for target in stop.targets}
        ways = [0 if one is None else 1 << one for one in places]
        return [sum(ways)] if stop in divergent else ways

    def frontiers(self, divergent: set[Piece]) -> dict[int, int]:
        """For each stop that can be reached, given the pieces at whose end the lanes may part."""
        found, changed = {0: 0}, [0]
        while changed:
            place = heappop(changed)
            if changed and changed[0] == place:
                continue
            for sent in (0, *self._outcomes(place, divergent)):  # 0 is for a stop that had no lanes
                if occupied := found[place] | sent:
                    following = lowest(occupied)
                    frontier = found.get(following, 0) | occupied & occupied - 1
                    if frontier != found.get(following):
                        found[following] = frontier
                        heappush(changed, following)
        return found
