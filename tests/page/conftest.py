import pytest

from tests.page.browsing import chromium, lacking, serving


@pytest.fixture(scope="package")
def browser():
    if needs := lacking():
        pytest.skip(f"the browser tests need {' and '.join(needs)}: see docs/architecture.md")
    with chromium() as started:
        yield started


@pytest.fixture
def context(browser):
    """With storage of its own."""
    with browser.new_context() as made:
        yield made


@pytest.fixture
def host(tmp_path):
    """The address at which `tmp_path` is served."""
    with serving(tmp_path) as address:
        yield address
