"""Debian's Firefox and WebKit, driven by Selenium. Playwright drives only its own builds."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.harness.services import program

PATIENCE = 60


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    with _screen() as display:
        # With no graphics card, compositing would be done in software, many times slower.
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(path, env=env)) as driver:
            yield driver


@contextmanager
def _screen():
    """An X screen in memory, as WebKit has no headless mode. Gives the display's name."""
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def until(driver, script, *arguments):
    """Waits for a script's result to be true, and returns it."""
    waiting = WebDriverWait(driver, PATIENCE, poll_frequency=0.05)
    return waiting.until(lambda _: driver.execute_script(script, *arguments), script)


def shown(driver, selector):
    script = "const it = document.querySelector(arguments[0]); return it?.offsetHeight && it"
    return until(driver, script, selector)
