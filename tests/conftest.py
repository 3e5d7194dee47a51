import pytest

from needs import stop_for_lack_of

try:
    from hypothesis import HealthCheck, settings
except ModuleNotFoundError as missing:
    stop_for_lack_of(missing.name)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """A folder's conftest.py may stop for lack of a tool, which pytest would report as a crash."""
    try:
        return (yield)
    except SystemExit as stop:
        raise pytest.UsageError(stop.code) from None
