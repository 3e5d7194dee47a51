"""A question at the table. A lesson and a marked move of the review are both made of this."""

from ui.shell.question.view import Outcome, Remark, asked, heading, judged

__all__ = ["Outcome", "Remark", "asked", "heading", "judged"]
