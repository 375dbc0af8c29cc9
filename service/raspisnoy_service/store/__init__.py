"""PostgreSQL: the schema, and every statement that the service runs."""
