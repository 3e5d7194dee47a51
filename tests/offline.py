"""Looks at a visitor's service worker and at what it has kept, and takes the host away."""

import pytest

from mishaps import PATIENCE_SECONDS

CACHED = """async () => {
    const cache = await caches.open(`ronda:${new URL(".", location)}`);
    return (await cache.keys()).map((each) => each.url);
}"""
WORKER = """async () => {
    const found = await navigator.serviceWorker.getRegistration();
    return (found?.installing ?? found?.waiting ?? found?.active)?.state ?? "none";
}"""
UPDATE = "navigator.serviceWorker.getRegistration().then((found) => found.update()).then(() => {})"
LOOK_EVERY_MS = 40


def wait_until(visitor, question, wanted):
    for _ in range(int(1000 * PATIENCE_SECONDS / LOOK_EVERY_MS)):
        if wanted(answer := visitor.page.evaluate(question)):
            return
        visitor.page.wait_for_timeout(LOOK_EVERY_MS)
    pytest.fail(f"the page still answers {answer}")


def wait_for_file(visitor, host, pattern):
    """Until the cache has that file of the site which the host now serves."""
    (file,) = host.folder.glob(pattern)
    wait_until(visitor, CACHED, lambda urls: host.url + file.name in urls)


def wait_until_kept(visitor, host):
    """Until the release that the host now serves would open offline."""
    wait_for_file(visitor, host, "page.*")
    wait_until_installed(visitor)


def wait_until_installed(visitor):
    states = []

    def is_active(state):
        states.append(state)
        # A new worker waits for the old to stop, which an attached debugger can prevent.
        if states[-10:] == ["installed"] * 10:
            _stop_the_old_worker(visitor)
            states.append("stopped")
        return state == "activated"

    wait_until(visitor, WORKER, is_active)


def update(visitor, host, folder):
    """The host publishes this release, and the open page finds it."""
    host.folder = folder
    visitor.page.evaluate(UPDATE)
    wait_until_kept(visitor, host)


def go_offline(visitor, host):
    host.__exit__()
    visitor.devtools.send("Network.clearBrowserCache")


def _stop_the_old_worker(visitor):
    """Only that one. If the new one is stopped as it takes over, a request can slip past it."""
    devtools = visitor.context.new_cdp_session(visitor.page)
    versions = []
    devtools.on(
        "ServiceWorker.workerVersionUpdated", lambda news: versions.extend(news["versions"])
    )
    devtools.send("ServiceWorker.enable")
    while not versions:
        visitor.page.wait_for_timeout(10)
    statuses = {version["versionId"]: version["status"] for version in versions}
    if "installed" in statuses.values():
        for name in (name for name, status in statuses.items() if status == "activated"):
            devtools.send("ServiceWorker.stopWorker", {"versionId": name})
    devtools.detach()
