"""What is known of a stream's reader once the request that opened it is over."""

from dataclasses import dataclass


@dataclass(frozen=True)
class OpenPage:
    # A key of `PAGES`, or "" if it named none. Then it is only told to ask.
    name: str
    subject_id: str
    tab: str
    address: str
    session_key: str
    session_hash: str


@dataclass(frozen=True, eq=False)
class Subscription:
    table_id: str
    user_id: str
    token_id: str | None
    language: str
    after: int
    # A page is sent markup, and a program documents.
    page: OpenPage | None = None
