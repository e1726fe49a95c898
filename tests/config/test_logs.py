import logging

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.urls import path

from config.logs import Discreet
from core.ids import new_id


def broken(request, code):
    raise RuntimeError(f"could not open {code}")


urlpatterns = [path("join/<code>/", broken)]


@pytest.fixture
def log(caplog):
    [console] = [handler for handler in logging.getLogger().handlers if handler.name == "console"]
    assert isinstance(console.formatter, Discreet)
    caplog.handler.setFormatter(console.formatter)
    return caplog


@pytest.mark.urls(__name__)
def test_a_failed_request_is_logged_without_the_code_in_its_path(client, log):
    client.raise_request_exception = False
    assert client.get("/join/Any-Form_of-CODE/").status_code == 500
    assert "/join/[hidden]/" in log.text
    assert "RuntimeError: could not open [hidden]" in log.text


def test_no_secret_reaches_the_log_even_in_a_traceback(ann, log):
    secrets = [ann.token, new_id(), default_token_generator.make_token(ann.user), ann.browser.session.session_key]
    secrets.append("123456789:" + "Ab-_" * 9)
    addresses = "https://chat.example.org/api/webhooks/1/opensesame postgres://ann:opensesame@localhost/dice"
    logging.getLogger("tables").error("Failed: %s", addresses, exc_info=RuntimeError(" ".join(secrets)))
    assert "RuntimeError: [hidden] [hidden] [hidden] [hidden] [hidden]" in log.text
    assert "https://chat.example.org/[hidden] postgres://localhost/[hidden]" in log.text
