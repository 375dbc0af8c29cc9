"""The serving path's SQL, through asyncpg."""
