"""What makes training quick and good, out of sight. Read ledger.py first.

ledger.py          the loop, from far fewer distances
averages.py        the means of the ledger
distances.py       many distances at once, and what counts as a tie
gaps.py            each point's distance to the nearest mean, while means are added
empty_clusters.py  where a mean goes when it has lost all its points
effort.py          how hard the search (see swaps.py) tries
trials.py          how it judges a swap
shifts.py          how it sends single points across borders
sampling.py        a few weighted points that stand for many
"""
