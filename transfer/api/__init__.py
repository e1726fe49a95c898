"""The REST routes of export and import."""
