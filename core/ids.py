"""Every row has an unguessable id."""

import base64
import re
import secrets
from typing import TypeGuard

ID_LENGTH = 21


def new_id() -> str:
    # 100 random bits. The leading letter makes an id usable in CSS selectors too.
    return "s" + base64.b32encode(secrets.token_bytes(13)).decode().lower()[: ID_LENGTH - 1]


def looks_like_id(reference: str) -> bool:
    """Whether `new_id` could have made it. A page names things by their ids, which mean nothing to a reader."""
    return len(reference) == ID_LENGTH and re.fullmatch("s[a-z2-7]+", reference) is not None


def could_be_id(value: object) -> TypeGuard[str]:
    """Whether it is safe to look up: PostgreSQL fails on a text that holds a NUL."""
    return isinstance(value, str) and value.isascii() and value.isalnum()
