"""The system's Firefox and WebKit, which Playwright cannot drive. Marionette and Selenium name their commands alike."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException

from tests.support.programs import require

PATIENCE = 30
FIND = """
const [selector, text] = arguments;
const fits = (each) => each.checkVisibility() && (each.value || each.innerText).includes(text);
return document.readyState === "complete" && [...document.querySelectorAll(selector)].find(fits);
"""


class Window:
    """A browser of its own, as near a phone's width as it will go. Each method waits for what it needs."""

    def __init__(self, driver, go, run):
        self.driver, self.go, self.run = driver, go, run
        driver.set_window_rect(width=390, height=844)

    def sees(self, selector, text="", then=lambda element: None):
        deadline, failure = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if element := self.run(FIND, selector, text):
                    return then(element)
            # The page gave way to the next one, or an update replaced the element.
            except (MarionetteException, WebDriverException) as error:
                failure = error
            time.sleep(0.05)
        shown = self.run("return document.body.innerText")
        raise AssertionError(f"no usable {selector} with {text!r} in:\n{shown}") from failure

    def click(self, selector, text=""):
        def press(element):
            # A driver would scroll it only as far as the edge, which is under the tray.
            self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
            element.click()

        self.sees(selector, text, press)

    def type(self, selector, keys):
        self.sees(selector, then=lambda field: field.send_keys(keys))


@contextmanager
def firefox(folder):
    path = require(shutil.which("firefox-esr") or shutil.which("firefox"), "no Firefox: put one on PATH")
    # Marionette's own preferences turn off updates and telemetry. Without names, nothing else can leave the machine.
    prefs = {"network.dns.disabled": True, "network.proxy.type": 0, "intl.accept_languages": "en"}
    driver = Marionette(
        bin=path, app="fxdesktop", port=0, headless=True, prefs=prefs, workspace=str(folder), gecko_log=str(folder)
    )
    try:
        driver.start_session()
        yield Window(driver, driver.navigate, lambda script, *given: driver.execute_script(script, given, sandbox=None))
    finally:
        driver.cleanup()


@contextmanager
def display():
    """WebKitGTK has no headless mode."""
    path = require(shutil.which("Xvfb"), "no Xvfb: put it on PATH")
    command = [path, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    """Its small browser fetches nothing unasked."""
    path = require(shutil.which("WebKitWebDriver"), "no WebKit: put WebKitWebDriver on PATH")
    with display() as screen:
        env = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": screen, "LANG": "C.UTF-8", "LANGUAGE": "en"}
        # There is no graphics card to draw with, and no desktop to talk to.
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(path, env=env, log_output=str(folder / "webkit.log"))
        with webdriver.WebKitGTK(service=service) as driver:
            yield Window(driver, driver.get, driver.execute_script)
