"""What the browser tests rely on: without it, they would pass and show nothing."""

from .browser import BrowserCase

HEAD = '<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'


class HarnessTest(BrowserCase):
    def open(self, body):
        (self.folder / "a.html").write_text(HEAD + body, encoding="utf-8")
        self.browser.open(self.folder / "a.html")

    def test_messages_and_errors_are_heard_also_from_a_frame(self):
        for script in ["console.log(`oops`)", "oops()", "Promise.reject(Error(`oops`))"]:
            page = f"<script>{script}</script>"
            for body in [page, f'<iframe sandbox="allow-scripts" srcdoc="{page}"></iframe>']:
                self.open(body)
                self.assertIn("oops", str(self.browser.complaints()), body)
        self.open("All is well.")
        self.assertEqual(self.browser.complaints(), [])

    def test_the_viewport_has_the_size_that_was_asked_for(self):
        for size in [[390, 844], [1280, 720]]:
            self.browser.resize(*size)
            self.open('<p style="height: 200vh">')
            self.assertEqual(self.browser.evaluate("[innerWidth, innerHeight]"), size)

    def test_stored_data_outlasts_a_reload_but_reaches_no_other_tab(self):
        self.open("<script>localStorage.visits = Number(localStorage.visits ?? 0) + 1</script>")
        self.browser.reload()
        self.assertEqual(self.browser.evaluate("localStorage.visits"), "2")
        other = self.new_tab()
        other.open(self.folder / "a.html")
        self.assertEqual(other.evaluate("localStorage.visits"), "1")

    def test_two_clicks_are_a_double_click_only_when_asked_for(self):
        self.open('<p style="height: 200vh"></p><button onclick="this.append(event.detail)">')
        self.browser.click("button")
        self.browser.click("button")
        self.browser.click("button", times=2)
        self.assertEqual(self.browser.evaluate("document.body.innerText.trim()"), "1112")
