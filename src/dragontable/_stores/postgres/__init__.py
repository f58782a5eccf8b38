"""Tables in PostgreSQL, which several nodes may share. It needs the `postgres` extra."""
