"""How the REST API reads requests and writes answers."""
