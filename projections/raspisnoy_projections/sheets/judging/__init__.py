"""From what a sheet says to its slips, its true score and the rules that it was kept by."""
