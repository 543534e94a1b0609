"""Files, tokens and diagnostics.

A token is also a location: it knows its file, its offset and the macro use that made it. The stages raise a
`SourceError` at a token, and `Diagnostics` collects those. Lines, columns and excerpts are worked out only at
the end, by `locations.py`, so a compile that has nothing to report never pays for them.
"""

import os
from typing import Final

# The tables and the headers are found from here.
PACKAGE_FOLDER: Final = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
