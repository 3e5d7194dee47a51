"""Moves the element that is being dragged. Its `data-drag` names its target."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException

from ui.browser.dom import by_id
from ui.kit.drag import Box


class PageSurface:
    _element: Any

    def pick_up(self, control: str, pointer: int) -> None:
        self._element = by_id(control)
        self._element.setAttribute("data-dragged", "")
        # The browser then says when the pointer is lost. It throws if that has already happened.
        with suppress(JsException):
            self._element.setPointerCapture(pointer)

    def shift(self, control: str, across: float, down: float) -> None:
        self._element.style.translate = f"{across}px {down}px"

    def put_down(self, control: str) -> None:
        self._element.removeAttribute("data-dragged")
        self._element.style.translate = ""

    def box(self, control: str) -> Box:
        return _box_of(self._element)

    def target_box(self, control: str) -> Box:
        return _box_of(by_id(self._element.getAttribute("data-drag")))


def _box_of(element: Any) -> Box:
    box = element.getBoundingClientRect()
    return Box(box.left, box.top, box.right, box.bottom)
