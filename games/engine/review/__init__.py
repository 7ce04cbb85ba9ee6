"""Looking back over a finished game. docs/review.md has the method.

`curve` gives each seat's chance turn by turn and finds the turning points, and `explanation` says
how one turn came about. Both start from dumps, so that they can run in another process.
"""
