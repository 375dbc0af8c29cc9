"""What the stored rows hold, and what they should hold by the log. No driver: both `store` and `admin` use it."""
