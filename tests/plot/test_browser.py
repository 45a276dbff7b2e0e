"""The player in a real browser. Run with SIMPLEKMEANS_BROWSER=chromium."""

import os
import re
import unittest

from simplekmeans import KMeans, plot

from ..helpers import FolderCase, noise
from .browser import Browser

PROGRAM = os.environ.get("SIMPLEKMEANS_BROWSER")
MEASURE = """[
    Math.min(...[...document.querySelectorAll('text')].map(text => {
        const {a, b} = text.ownerSVGElement.getScreenCTM();
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    })),
    document.documentElement.scrollWidth,
    document.querySelector('nav').getBoundingClientRect().bottom,
]"""
CAPTION = "document.getElementById('caption').innerText"


@unittest.skipUnless(PROGRAM, "set SIMPLEKMEANS_BROWSER to run")
class BrowserTest(FolderCase):
    def setUp(self):
        super().setUp()
        self.browser = Browser(PROGRAM, self.folder / "profile")
        self.addCleanup(self.browser.close)
        self.player = plot.Player(noise(0, 40), title='"</title><script>console.log(1)</script>&')
        KMeans(4, start="random", swap_patience=1).train(noise(0, 40), on_step=self.player)
        self.captions = re.findall("<p data[^>]*>(.*)</p>", str(self.player))

    def test_buttons_keys_and_slider_turn_the_pages(self):
        browser, captions = self.browser, self.captions
        self.player.save(self.folder / "player.html")
        browser.open(self.folder / "player.html")
        for act, arguments, frame in [
            (browser.click, ["#back"], 0),
            (browser.click, ["#forward"], 1),
            (browser.press, ["ArrowRight"], 2),
            (browser.press, [" "], 3),  # one step, though a button has the focus
            (browser.press, ["PageDown"], 4),
            (browser.press, ["PageUp"], 3),
            (browser.click, ["#back"], 2),
            (browser.click, ["#slider", 0.995], -1),
            (browser.press, ["ArrowLeft"], -2),  # one step, though the slider has the focus
            (browser.press, ["Home"], 0),
            (browser.press, ["End"], -1),
            (browser.press, ["ArrowLeft"], -2),
            (browser.press, ["ArrowLeft"], -3),
        ]:
            act(*arguments)
            self.assertEqual(browser.evaluate(CAPTION), captions[frame])

        browser.click("#play")
        stopped = "setInterval(() => playButton.textContent == 'Play' && done(0), 20)"
        browser.evaluate(f"new Promise(done => {{ {stopped}; setTimeout(done, 30000, 0) }})")
        self.assertEqual(browser.evaluate(CAPTION), captions[-1])
        self.assertEqual(browser.complaints(), [])

    def test_on_a_phone_and_a_projector_the_text_is_legible_and_the_buttons_are_in_sight(self):
        self.player.save(self.folder / "player.html")
        for width, height, least in [(390, 844, 11), (1280, 720, 15), (1920, 1080, 22)]:
            self.browser.resize(width, height)
            self.browser.open(self.folder / "player.html")
            self.browser.press("End")
            smallest, wide, low = self.browser.evaluate(MEASURE)
            self.assertGreaterEqual(smallest, least)
            self.assertLessEqual(wide, width)
            self.assertLessEqual(low, height)

    def test_two_players_in_one_notebook_do_not_disturb_each_other(self):
        browser, page = self.browser, self.folder / "notebook.html"
        page.write_text("<!DOCTYPE html>" + self.player._repr_html_() * 2, encoding="utf-8")
        browser.open(page)
        browser.click("iframe")
        browser.press("ArrowRight")
        frames = browser.send("Page.getFrameTree")["frameTree"]["childFrames"]
        shown = []
        for frame in frames:
            world = browser.send("Page.createIsolatedWorld", frameId=frame["frame"]["id"])
            shown.append(browser.evaluate(CAPTION, contextId=world["executionContextId"]))
        self.assertCountEqual(shown, self.captions[:2])
        self.assertEqual(browser.complaints(), [])
