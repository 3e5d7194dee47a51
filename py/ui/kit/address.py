"""Where shared links point."""


def link_address(page_address: str, host: str, public_address: str) -> str:
    """A friend cannot open a file or a server on this device, so those need the public address."""
    is_own = host in ("localhost", "[::1]", "0.0.0.0") or host.startswith("127.")
    on_the_web = page_address.startswith(("https://", "http://")) and not is_own
    return page_address if on_the_web else public_address
