"""The player in a real browser. Run with SIMPLEKMEANS_BROWSER=chromium,firefox."""

import re

from simplekmeans import FastKMeans, KMeans, data, plot

from ..browser import BrowserCase
from ..helpers import PENGUINS, noise

MEASURE = """[
    Math.min(...[...document.querySelectorAll('text')].map(text => {
        const {a, b} = text.ownerSVGElement.getScreenCTM();
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    })),
    document.documentElement.scrollWidth,
    document.querySelector('nav').getBoundingClientRect().bottom,
]"""
HIDDEN = """(() => {
    const aside = document.querySelector('aside').getBoundingClientRect();
    const cells = [...document.querySelectorAll('td')].map(cell => cell.getBoundingClientRect());
    const toTheSide = cells.filter(cell => cell.left < aside.left || cell.right > aside.right + 1);
    return [toTheSide.length, cells.filter(cell => cell.bottom > aside.bottom).length];
})()"""
SMALLEST_CONTROL = """Math.min(...[...document.querySelectorAll('button, input')].flatMap(
    control => [control.offsetWidth, control.offsetHeight]))"""
IN_EACH_FRAME = """Array.from({length: lastFrame + 1}, (_, frame) => {
    show(frame);
    const bottom = css => document.querySelector(css).getBoundingClientRect().bottom;
    const key = document.getElementById('key');
    key.scrollTop = 9999;
    const hidden = key.scrollTop;  // how far it can be scrolled
    return [bottom('nav'), bottom('aside > svg'), bottom('aside'), hidden];
})"""
CAPTION = "document.getElementById('caption').innerText"


class BrowserTest(BrowserCase):
    def setUp(self):
        super().setUp()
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
            (browser.press, [" "], 3),  # one step, though a button was just clicked
            (browser.press, ["PageDown"], 4),
            (browser.press, ["PageUp"], 3),
            (browser.click, ["#back"], 2),
            (browser.press, [" "], 3),  # forward, and not Back again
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

    def test_space_presses_the_button_that_tab_reached_and_a_clicker_still_steps(self):
        self.player.save(self.folder / "player.html")
        self.browser.open(self.folder / "player.html")
        for keys, frame in [
            (["PageDown", "PageDown", " "], 3),
            (["Tab", " "], 2),  # Back
            ([" "], 1),  # it keeps the focus
            (["PageDown"], 2),
            (["Tab", "Tab", " "], 3),  # Forward, once
        ]:
            self.browser.press(*keys)
            self.assertEqual(self.browser.evaluate(CAPTION), self.captions[frame])

    def test_a_wide_result_is_never_cut_at_the_side_and_the_penguins_need_no_scrolling(self):
        table = data.read_csv(PENGUINS)
        long_names = [f"a_very_long_name_of_a_column_with_no_spaces_{i}" for i in range(12)]
        for points, names, k in [
            (table.points, table.columns, 3),
            (noise(0, 40, 12), long_names, 9),
        ]:
            player = plot.Player(points, names=names)
            FastKMeans(k, swap_patience=0).train(points, on_step=player)
            player.save(self.folder / "wide.html")
            for size in [(1280, 720), (1920, 1080), (1024, 768), (390, 844)]:
                self.browser.resize(*size)
                self.browser.open(self.folder / "wide.html")
                self.browser.press("End")
                to_the_side, below = self.browser.evaluate(HIDDEN)
                self.assertEqual(to_the_side, 0, size)
                if k == 3:
                    self.assertEqual(below, 0, size)
                self.assertGreaterEqual(self.browser.evaluate(SMALLEST_CONTROL), 44)

    def test_the_buttons_never_move_and_the_cost_curve_is_whole_in_every_frame(self):
        points = data.blobs(60, 10)
        names = [f"The long name of point {i}" for i in range(60)]
        player = plot.Player(points, point_names=names)
        FastKMeans(10, start="random", swap_patience=2).train(points, on_step=player)
        player.save(self.folder / "player.html")
        for size in [(390, 844), (1280, 720)]:
            self.browser.resize(*size)
            self.browser.open(self.folder / "player.html")
            buttons, curve, aside, hidden = zip(*self.browser.evaluate(IN_EACH_FRAME))
            self.assertEqual(len(set(buttons)), 1)
            self.assertEqual(set(hidden), {0}, size)
            for curve_ends, aside_ends in zip(curve, aside):
                self.assertLessEqual(curve_ends, aside_ends + 1)
            font = "parseFloat(getComputedStyle(document.querySelector('li')).fontSize)"
            self.assertGreaterEqual(self.browser.evaluate(font), 16)

    def test_with_forced_colors_the_slider_is_the_browsers_own(self):
        if self.program != "chromium":
            self.skipTest("only Chromium can be told to force colors")
        self.player.save(self.folder / "player.html")
        self.browser.open(self.folder / "player.html")
        self.assertEqual(self.browser.evaluate("getComputedStyle(slider).appearance"), "none")
        forced = [{"name": "forced-colors", "value": "active"}]
        self.browser.send_to_chromium("Emulation.setEmulatedMedia", features=forced)
        self.assertEqual(self.browser.evaluate("getComputedStyle(slider).appearance"), "auto")

    def test_an_svg_fills_the_width_of_a_phone(self):
        plot.scatter(noise(0, 40)).save(self.folder / "a.svg")
        self.browser.resize(390, 844)
        self.browser.open(self.folder / "a.svg")
        share = "document.querySelector('rect').getBoundingClientRect().width / innerWidth"
        self.assertAlmostEqual(self.browser.evaluate(share), 1, places=2)

    def test_two_players_in_one_notebook_do_not_disturb_each_other(self):
        browser, page = self.browser, self.folder / "notebook.html"
        page.write_text("<!DOCTYPE html>" + self.player._repr_html_() * 2, encoding="utf-8")
        browser.open(page)
        browser.click("iframe")
        browser.press("ArrowRight")
        shown = [browser.evaluate(CAPTION, frame) for frame in browser.frames()]
        self.assertCountEqual(shown, self.captions[:2])
        self.assertEqual(browser.complaints(), [])
