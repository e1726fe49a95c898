"""Requests that reach the database at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connections
from django.test import Client


def at_once(requests):
    start = Barrier(len(requests))

    def send(person, method, path, body):
        client = Client(headers={"Authorization": f"Bearer {person.token}"})
        start.wait()
        try:
            return getattr(client, method)(f"/api/v1{path}", body, content_type="application/json")
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: send(*request), requests))
