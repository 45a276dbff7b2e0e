"""The player in a real browser. Run with SIMPLEKMEANS_BROWSER=chromium."""

import os
import unittest

from simplekmeans import KMeans, plot

from ..helpers import FolderCase, noise
from .browser import Browser

PROGRAM = os.environ.get("SIMPLEKMEANS_BROWSER")
CAPTION = "document.getElementById('caption').innerText"


@unittest.skipUnless(PROGRAM, "set SIMPLEKMEANS_BROWSER to run")
class BrowserTest(FolderCase):
    def setUp(self):
        super().setUp()
        self.browser = Browser(PROGRAM, self.folder / "profile")
        self.addCleanup(self.browser.close)
        self.player = plot.Player(noise(0, 40), title='"</title><script>console.log(1)</script>&')
        KMeans(4, start="random", swap_patience=1).train(noise(0, 40), on_step=self.player)

    def test_buttons_keys_and_slider_turn_the_pages(self):
        browser, captions = self.browser, self.player.captions
        self.player.save(self.folder / "player.html")
        browser.open(self.folder / "player.html")
        for act, arguments, frame in [
            (browser.click, ["#back"], 0),
            (browser.click, ["#forward"], 1),
            (browser.press, ["ArrowRight"], 2),
            (browser.click, ["#back"], 1),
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
        stopped = "setInterval(() => play.textContent == 'Play' && done(0), 20)"
        browser.evaluate(f"new Promise(done => {{ {stopped}; setTimeout(done, 30000, 0) }})")
        self.assertEqual(browser.evaluate(CAPTION), captions[-1])
        self.assertEqual(browser.complaints(), [])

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
        self.assertCountEqual(shown, self.player.captions[:2])
        self.assertEqual(browser.complaints(), [])
