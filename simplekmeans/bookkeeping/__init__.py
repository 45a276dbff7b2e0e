"""Records that spare us from measuring every point against every mean again and again."""
