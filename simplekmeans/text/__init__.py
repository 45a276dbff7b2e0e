"""Results and steps in words. Read printing.py first.

printing.py   numbers, names, lists and tables for the terminal
narration.py  the words of each step of training
markdown.py   writing Markdown
html.py       writing HTML and SVG
"""
