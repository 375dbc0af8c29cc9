"""What developers run, and users do not install."""
