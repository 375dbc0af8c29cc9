"""Score sheets: writing them for a spreadsheet, and checking those kept at a real table."""
