"""The hint and the review of Classic: the expert's judgement, and the facts that explain it."""
