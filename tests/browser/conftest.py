import os

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.driver import Lab, launch
from tests.helpers import PAGES, saved_page, stand_in


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright)
        except Error:
            if os.environ.get("SACKSON_REQUIRE_BROWSER"):
                raise
            pytest.skip("Chromium is not on PATH; install it, or name it in SACKSON_CHROMIUM")
        yield browser
        browser.close()


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture(scope="package")
def pages(tmp_path_factory):
    """The real pages, or stand-ins where ../shared is absent."""
    if PAGES.is_dir():
        return PAGES
    folder = tmp_path_factory.mktemp("pages")
    for id in ("1965-05-04", "1966-06-03", "1968-02-09"):
        (folder / f"{id}.txt").write_text(saved_page(*stand_in(id)), encoding="utf-8")
    return folder


@pytest.fixture
def lab(tmp_path, edition):
    with Lab(tmp_path / "home", "--workspace", edition.path) as server:
        yield server
