"""Every output in the docs is real: these tests run each Python, shell and pdb block."""

import doctest
import os
import re
import shutil

from .helpers import ROOT, FolderCase

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/*.md")]


def blocks(page, kind):
    return re.findall(f"(?s)```{kind}\n(.*?)```", page.read_text(encoding="utf-8"))


class DocsTest(FolderCase):
    def test_python_blocks_are_doctests(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        runner, report = doctest.DocTestRunner(verbose=False), []
        for page in PAGES:
            self.assertEqual(blocks(page, "py(?:thon)?"), [], "use a pycon block, which is run")
            source = "\n".join(blocks(page, "pycon"))
            runner.run(
                doctest.DocTestParser().get_doctest(source, {}, page.name, None, 0),
                out=report.append,
            )
        self.assertGreater(runner.tries, 30)
        self.assertEqual(runner.failures, 0, "".join(report))

    def test_shell_blocks_show_what_the_command_prints(self):
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        size = r"\d+,\d\d\d(?= bytes| in \S+png)"  # PNG sizes vary a little with zlib's version
        for block in [block for page in PAGES for block in blocks(page, "console")]:
            command, shown = block.split("\n", 1)
            with self.subTest(command):
                words = command.replace(" check.py", " examples/lab/check.py").split()[2:]
                printed = self.python(*words, installed=True).stdout
                self.assertEqual(re.sub(size, "", printed), re.sub(size, "", shown))
                for pair in zip(re.findall(size, printed), re.findall(size, shown)):
                    real, claimed = (int(number.replace(",", "")) for number in pair)
                    self.assertAlmostEqual(real / claimed, 1, delta=0.15)

    def test_the_pdb_transcript_replays(self):
        turns = "".join(blocks(ROOT / "docs/debugging.md", "pdb")).split("(Pdb) ")[1:]
        commands, shown = zip(*(turn.split("\n", 1) for turn in turns))
        typed = "\n".join([*commands, "quit\n"])
        home = {"HOME": str(self.folder)}  # away from the user's .pdbrc
        printed = self.output("-m", "pdb", ROOT / "examples/six_points.py", input=typed, env=home)
        printed = re.sub(r"(at |> )[^>\n]*[/\\](\w+\.py[:(])\d+", r"\1.../\2...", printed)
        self.assertEqual(printed.split("(Pdb) ")[1:-1], list(shown))

    def test_the_pictures_are_current(self):
        self.output(ROOT / "docs/pictures/make.py")
        self.assertEqual(self.files(), sorted(p.name for p in ROOT.glob("docs/pictures/*.??g")))
        for made in self.folder.glob("*.svg"):
            kept = ROOT / "docs/pictures" / made.name
            self.assertTrue(made.read_text() == kept.read_text(), f"run make.py to redraw {kept}")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")
