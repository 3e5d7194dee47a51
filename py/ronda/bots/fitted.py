"""The expert's fitted numbers. `python scripts/benchmark.py fit_expert` writes them."""

import json
import pkgutil

FILE = "fitted.json"

_found = json.loads(pkgutil.get_data("ronda.bots", FILE) or b"")

# A style has a weight for each of the `Traits`, in a row for each of a deal's first four plays.
STYLES: dict[str, list[list[float]]] = _found["styles"]
# The points of margin that a deal's leader makes for each point of `first_capture`.
TABLE_WEIGHT: float = _found["table_weight"]
LAST_TABLE_WEIGHT: float = _found["last_table_weight"]  # in the sixth deal
