"""What is asked and what is recorded: commands, events, the hash chain, and how older logs are read."""
