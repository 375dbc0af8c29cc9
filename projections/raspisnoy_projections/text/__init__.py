"""Events, scores and seats in words."""
