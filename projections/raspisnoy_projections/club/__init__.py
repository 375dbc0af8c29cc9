"""What its games bring to a club: standings and ratings."""
