"""The process that reads files for a worker. It never sees the real database, only an empty one in memory."""
