"""What a club's games say of its members' skill."""
