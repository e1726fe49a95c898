"""The pages of export and import."""
