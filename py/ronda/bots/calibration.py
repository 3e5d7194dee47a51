"""How far the expert's claims of points lost can be trusted, in deals one to five.

`python scripts/benchmark.py calibrate_coach` measures it, and writes the file.
"""

import json
import pkgutil

FILE = "calibration.json"

_found = json.loads(pkgutil.get_data("ronda.bots", FILE) or b"")
LOSS_SCALE: float = _found["loss_scale"]  # real points lost for each point claimed
SMALLEST_LOSS: float = _found["smallest_loss"]  # after scaling; a smaller claim is not marked
