"""Many matches through the real `unjinxed run`, which is killed again and again.

`players` play, `supervisor` starts, kills and audits, and `ledger` holds what was shown against
what `records` finds stored. `progress` is what a run keeps so as to be continued. `fork_server`
makes a start cheap, and `faults` breaks the bot on purpose, to show that the soak would notice.
"""
