"""Uploads and downloads wait in a queue, and are read in a child process."""
