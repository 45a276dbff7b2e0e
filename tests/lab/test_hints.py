"""A usual mistake gets its hint. wrong.txt has more, and programs that must get none."""

from .harness import ANSWERS, LabCase

# What to replace in the right answers, by what, and what the checker must then say.
MISTAKES = [
    ("(a - b) ** 2", "(a - b)", "squared_distance: expected: 25.*-7.*no square"),
    ("(a - b) ** 2", "abs(a - b)", "squared_distance: no square"),
    ("zip(v, w))", "zip(v, w)) ** 0.5", "squared_distance: square root"),
    ("/ len(points)", "// len(points)", "mean: integer division"),
    (") < squared", ") <= squared", "classify: wins a tie"),
    ("means[best]", "means[0]", "classify: remember both its index and its distance"),
    ("/ len(points)", "/ len(points[0])", "mean: not of coordinates"),
    ("len(drawn) < k", "len(drawn) <= k", "k_means_plus_plus: a list of 2 of those"),
    ("    return best", "", "classify: `return` missing"),
    ("means[best]", "means[9]", r"classify: IndexError.*\(mine.py, line 15\)"),
    ("list(means)", "means", "move: same list"),
    ("means = move(", "means[:] = move(", "train: stopping early"),
    (
        "means = list(start)",
        "means = start\n    start[:] = start[::-1]",
        "train: same list",
    ),
    ("means == old", "means[0] == old[0]", "train: stopping early"),
    (
        "means == old",
        "squared_distance(means[-1], old[-1]) < 3",
        "train: stopping early",
    ),
    ("min(squared_distance(point, m)", "min(1", "k_means_plus_plus: same chance"),
    ("(point, m) for", "(point, m) ** 0.5 for", "k_means_plus_plus: no square"),
    ("m in drawn", "m in drawn[-1:]", "k_means_plus_plus: nearest mean so far"),
    ("def mean(points):", "def mean(points)", "mean: SyntaxError.*line 8"),
    ("(a - b) ** 2", "(a - b) ^ 2", "squared_distance: not a power"),
    ("(a - b) ** 2", "(a - b) * 2", "squared_distance: doubles"),
    ("zip(v, w)", "[(v[0], w[0]), (v[1], w[1])]", "squared_distance: two dimensions"),
    ("zip(*points)", "list(zip(*points))[:2]", "mean: two dimensions"),
    (") < squared", ") > squared", "classify: not the nearest"),
    ("    return best", "        return best", "classify: inside the loop"),
    ("return best", "return means[best]", "classify: the mean itself"),
    ("range(len(means))", "range(1, len(means))", "move: leaves one out"),
    (
        "    new_means = list(means)",
        "    groups = [[]] * len(means)\n    for p, a in zip(points, assignments):\n"
        "        groups[a].append(p)\n    return [mean(group) for group in groups]",
        "move: one list, k times",
    ),
    ("[min(squared", "[max(squared", "k_means_plus_plus: use min"),
    ("rng.choice(", "__import__('random').choice(", "k_means_plus_plus: rng alone"),
    ("def move", "def moove", "move: no function called move"),
]


class HintTest(LabCase):
    def test_each_usual_mistake_is_named(self):
        for right, wrong, message in MISTAKES:
            with self.subTest(wrong):
                exercise, words = message.split(": ", 1)
                lines = self.failure(ANSWERS.replace(right, wrong), exercise)
                self.assertRegex(" ".join(lines), words)

    def test_code_that_fails_in_one_dimension_is_not_told_of_more_only(self):
        source = ANSWERS.replace("zip(v, w)", "[(v[0], w[0]), (v[1], w[1])]")
        given, *_, hint = self.failure(source, "squared_distance")
        self.assertIn("([5], [2])", given)
        self.assertIn("any number of coordinates", hint)
