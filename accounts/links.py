"""One-time links. The secret is the address's fragment, which reaches no log and no Referer, and is stored hashed."""

import hashlib
import re
import secrets

import segno
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext as _

from core.links import public_address, works_only_here
from core.refusals import Refused

# It may be pasted with the words around it.
SECRET = re.compile(r"#([0-9a-f]{32})\b")


def new_secret() -> str:
    """With its "#". It has the form that `config.logs` hides."""
    return f"#{secrets.token_hex(16)}"


def digest_of(link: str) -> str:
    """Empty if the text holds no secret."""
    found = SECRET.search(link)
    return hashlib.sha256(found[1].encode()).hexdigest() if found else ""


def address_for(request: HttpRequest, secret: str) -> str:
    return public_address(request) + reverse("open-link") + secret


def shown_once(request: HttpRequest, secret: str) -> dict[str, object]:
    """For the macro `one_time_link`. The picture is inline, since an address of its own would hold the secret."""
    url = address_for(request, secret)
    picture = segno.make(url, error="m").svg_data_uri(light="#fff", omitsize=True)
    return {"url": url, "picture": picture, "only_here": works_only_here(url)}


def redirect_without_secret(path: str) -> HttpResponseRedirect:
    """A browser keeps its fragment across a redirect that has none, and the page's address may then be passed on."""
    return HttpResponseRedirect(f"{path}#")


def dead_link() -> Refused:
    return Refused("not_found", _("This link has expired, or has already been used."))
