"""The rulebook, with no game in it: cards, options, the schedule, bidding, tricks, scoring and the shuffle."""
