"""A file sent to the API as `curl -F` sends it."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile


def test_a_file_can_be_a_part_of_a_form(ann, iska):
    file = SimpleUploadedFile("iska.json", json.dumps(ann.get(f"{iska.path}export/")).encode())
    response = ann.api.post("/api/v1/imports/", {"file": file})
    assert (response.status_code, response.json()["characters"][0]["name"]) == (201, "Iska")


def test_a_form_that_cannot_be_read_is_refused(ann):
    response = ann.api.generic("POST", "/api/v1/imports/", b"{}", content_type="multipart/form-data")
    assert (response.status_code, response.json()["detail"]) == (400, "This request could not be read.")
