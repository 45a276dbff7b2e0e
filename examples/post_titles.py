"""Anything can be a point. Here a title is one, with a coordinate for each word."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # to run with nothing installed

from simplekmeans import KMeans, vector

TITLES = [
    "Why my sourdough bread will not rise",
    "Sorting a Python list of tuples",
    "Training plan for a first marathon",
    "The best flour for sourdough bread",
    "Python error when looping over a list",
    "Marathon training in the rain",
    "How long to bake bread in a small oven",
    "Reading a file into a Python list",
    "Running shoes for marathon training",
    "Can I bake sourdough without an oven",
    "Python error when reading a file",
    "Knee pain after running a marathon",
]
COMMON_WORDS = {"a", "an", "for", "in", "of", "the", "to", "when"}

all_words = " ".join(TITLES).lower().split()
vocabulary = sorted(set(all_words) - COMMON_WORDS)

points = []
for title in TITLES:
    words = title.lower().split()
    counts = [words.count(word) for word in vocabulary]
    # Scale to length 1, or long titles would be far from everything just by being long.
    points.append(vector.scale(1 / vector.magnitude(counts), counts))

model = KMeans(3).train(points)
for cluster, center in enumerate(model.means):
    # A mean is an average title, so its largest coordinates name the topic.
    strongest = sorted(zip(center, vocabulary), reverse=True)[:2]
    print(f"cluster {cluster}:", ", ".join(word for _, word in strongest))
    for title, assignment in zip(TITLES, model.assignments):
        if assignment == cluster:
            print("   ", title)
