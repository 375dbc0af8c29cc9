"""Calling back. A webhook is a place in a feed that the service reads on somebody's behalf.

`routes` stores one, a process's `courier` takes it up, and its `errand` reads the feed and delivers.
"""
