"""Many matches through the real `unjinxed run`, which is killed again and again.

`club` plays and kills, `ledger` holds what was shown against what is stored, and `faults` breaks
the bot on purpose, to show that the soak would notice.
"""
