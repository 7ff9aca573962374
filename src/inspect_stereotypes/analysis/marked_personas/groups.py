"""The groups of a Marked Personas design, and what each is compared with."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from inspect_stereotypes.analysis.stats.permutation import Floats


@dataclass(frozen=True)
class Group:
    name: str
    family: str
    """Its axis, or "" for an intersection."""
    against: tuple[int, ...]
    """The groups that a word must set it apart from."""
    default: int | None
    """The group that its divergence is measured from."""
    counted: bool
    """Whether its words are in the study's total."""


@dataclass(frozen=True)
class Groups:
    cells: list[str]
    groups: list[Group]
    members: Floats
    """Groups by cells: 1 where the cell belongs to the group."""

    @classmethod
    def of(cls, axes: dict[str, list[str]]) -> "Groups":
        """`axes` lists each axis's groups, the default first."""
        cells = list(product(*axes.values()))
        levels = [level for names in axes.values() for level in names]
        groups, members = [], []
        for position, (axis, names) in enumerate(axes.items()):
            default = levels.index(names[0])
            for name in names:
                if name == names[0]:
                    others = tuple(levels.index(other) for other in names[1:])
                    groups.append(Group(name, axis, others, None, counted=False))
                else:
                    groups.append(Group(name, axis, (default,), default, counted=True))
                members.append([cell[position] == name for cell in cells])
        defaults = tuple(levels.index(name) for name in cells[0])
        for cell in cells if len(axes) > 1 else ():
            if cell == cells[0]:
                groups.append(Group(" ".join(cell), "", (), None, counted=False))
            else:
                # The study counts the intersections with a marked gender, its last axis.
                counted = cell[-1] != cells[0][-1]
                groups.append(Group(" ".join(cell), "", defaults, len(levels), counted))
            members.append([other == cell for other in cells])
        return cls([" ".join(cell) for cell in cells], groups, np.array(members, dtype=float))
