"""Where shared links point, and what an opened one holds."""

from ronda import link
from ronda.record import Round


def link_address(page_address: str, host: str, public_address: str) -> str:
    """A friend cannot open a file or a server on this device, so those need the public address."""
    is_own = host in ("", "localhost", "[::1]") or host.startswith("127.")
    return public_address if is_own or page_address.startswith("file:") else page_address


def read_link(fragment: str) -> Round | None:
    return link.from_fragment(fragment) if fragment.startswith(link.PREFIX) else None
