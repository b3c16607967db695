"""Real WebKit and Firefox, under Selenium. `make test-engines` runs these."""

import shutil
import socket
from pathlib import Path

import pytest
from selenium import webdriver

from tests.engines.phone import EnginePhone


def installed(program):
    return shutil.which(program) or pytest.fail(f"{program} is missing: see docs/architecture.md.")


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=options, service=service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or installed("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def insecure_loopback():
    """This machine's own name is as insecure as a home network, which 127.0.0.1 is not."""
    name = socket.gethostname()
    try:
        return name if socket.gethostbyname(name) == "127.0.0.1" else "127.0.0.1"
    except OSError:
        return "127.0.0.1"


@pytest.fixture(scope="module", params=[webkit, firefox], ids=lambda start: start.__name__)
def driver(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as driver:
            driver.set_window_size(450, 900)
            yield driver


@pytest.fixture
def phone(driver, own_server):
    return EnginePhone(driver, f"http://{insecure_loopback()}:{own_server.port}")
