"""The running service's SQL for clubs."""
