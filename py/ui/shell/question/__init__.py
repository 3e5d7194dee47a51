"""A question at the table. A lesson and a marked move of the review are both made of this."""
