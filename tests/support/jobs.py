"""Jobs for the process that reads files, which must be able to import them."""

import os


def process_id(tell):
    return os.getpid()


def allocate(tell, megabytes):
    return len(bytes(megabytes * 2**20)) // 2**20


def touch(tell, path):
    path.touch()
