from .case import CommandCase


class ExerciseCommandTest(CommandCase):
    def test_exercises_come_with_answers_only_when_asked(self):
        self.assertNotIn("Round", self.printed("exercise 7"))
        out = self.printed("exercise 7 8 --answers --markdown")
        self.assertEqual((out.count("## Exercise"), out.count("### Round 3")), (2, 2))

    def test_a_range_or_a_roster_gives_what_typing_each_student_does(self):
        typed = self.printed("exercise 9 10 'Zoë A'")
        (self.folder / "a.txt").write_bytes("9\r\n10 \r\n\r\nZoe\u0308  A".encode("utf-8-sig"))
        self.assertEqual(self.printed("exercise --roster a.txt"), typed)
        self.assertEqual(self.printed("exercise 9..10 'Zoë A\r'"), typed)
        (self.folder / "a.txt").write_bytes("9\n".encode("utf-16"))
        self.assertRefused("exercise --roster a.txt", "a.txt: is not UTF-8")

    def test_a_file_holds_what_would_be_printed(self):
        line = "exercise 1 Łukasz --answers --squared --points 6 -k 2"
        for name, option in {"a.txt": "", "a.md": "--markdown"}.items():
            self.assertEqual(self.printed(f"{line} -o {name}"), f"wrote 2 exercises to {name}\n")
            written = (self.folder / name).read_bytes().decode("utf-8")
            self.assertEqual(written + "\n", self.printed(f"{line} {option}"))
            self.assertRegex(written, r"(?s)F \|?\n?.*k = 2.*squared straight.*Squared distances")
            self.assertNotRegex(written, r"\bG\b")
        self.printed("exercise 1 --practice -o a.html")
        self.assertIn("<input", (self.folder / "a.html").read_text(encoding="utf-8"))

    def test_a_mistake_gets_one_line_and_changes_no_file(self):
        (self.folder / "class.txt").write_text("1\n")
        for line, message in {
            "exercise --roster class.txt -o class.txt": "is the input",
            "exercise 1 -o a.pdf": "must end in .html or .md or .txt",
            "exercise 1 -o a.html --markdown": "must end in .md",
            "exercise 1 --practice": "add -o page.html",
            "exercise 1 --points 99 -o a.html": "from 4 to 20",
            "exercise": "give a student's number",
            "exercise 1..3 02": "02 is there twice",
            "exercise 3..1": "must count up",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)
