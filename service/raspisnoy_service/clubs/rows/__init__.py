"""What a club's stored rows hold. No driver: both `store` and `admin` use it."""
