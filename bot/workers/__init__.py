"""Where pictures are drawn and computers think: in other processes, or else in threads.

A job is a function and plain data. A worker imports `process` and what its jobs need, and nothing
of Discord or the database.
"""
