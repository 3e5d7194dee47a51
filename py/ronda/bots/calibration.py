"""How far the expert's claims of points lost can be trusted, in deals one to five."""

LOSS_SCALE = 1.0  # real points lost for each point claimed
SMALLEST_LOSS = 0.25  # after scaling; a smaller claim is not marked
