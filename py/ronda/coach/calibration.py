"""How far the expert's claims of points lost can be trusted, in deals one to five.

`python scripts/benchmark.py calibrate_coach` measures it, and writes the file.
"""

import json
import pkgutil

FILE = "calibration.json"

# A smaller claim is right less than three times in four, so the review does not mark it.
SMALLEST_LOSS: float = json.loads(pkgutil.get_data("ronda.coach", FILE) or b"")["smallest_loss"]
