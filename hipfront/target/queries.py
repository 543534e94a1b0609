"""What Clang answers to `__has_feature`, `__has_attribute` and their kin, from `queries.txt`.

The answer is Clang's even for something that hipfront lacks. A program then takes the branch that it takes
with Clang, and gets an error if it goes on to use the thing.
"""

import os
from functools import cache
from typing import Final

from hipfront.source import PACKAGE_FOLDER
from hipfront.target.vendors import Vendor

QUERY_TABLE: Final = os.path.join(PACKAGE_FOLDER, "target", "queries.txt")


@cache
def answers(query: str, vendor: Vendor, standard: int) -> dict[str, int]:
    """The operands for which the answer is not 0."""
    with open(QUERY_TABLE, encoding="utf-8") as file:
        sections = file.read().split(f"\n[{query} ")[1:]
    found = {}
    for section in sections:
        heading, _, operands = section.partition("\n\n")[0].partition("]\n")
        vendors, standards = heading.split()
        if vendor.name in vendors.split(",") and str(standard) in standards.split(","):
            for operand in operands.split():
                name, _, answer = operand.rpartition("=")
                if answer.isdecimal():
                    found[name] = int(answer)
                else:
                    found[operand] = 1
    return found
