"""Overload resolution.

`Candidates` collects the functions that a call may mean, each with an implicit conversion for every
argument or with the reason why it is not viable. The best is the one that beats every other. `ranking.py`
finds and compares the conversions, and builds no nodes: the arguments are converted only once a function is
chosen.
"""
