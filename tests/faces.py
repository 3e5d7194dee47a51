"""The names of the cards, as the page gives them in English."""

from ui.shell.faces import Faces
from ui.shell.language import words_for

FACES = Faces(words_for("en"), "french")
