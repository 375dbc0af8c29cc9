"""The operator's work on the database, through psycopg: migrations, backup, rebuild, purge and sharding."""
