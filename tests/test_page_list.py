"""A new page cannot slip past tests/browser/test_every_page.py."""

from django.urls import URLResolver, get_resolver

from tests.support.pages import GROUPS

ONLY_POSTED_TO = {
    *("do/<slug:kind>/<id:id>/<path:name>/", "set-language", "be-guest", "try-character", "try-campaign"),
    *("restore-character", "restore-campaign", "delete-campaign", "upload-portrait"),
    *("make-seat-link", "issue-token", "revoke-token", "add-webhook", "test-webhook", "remove-webhook"),
    *("bring", "keep-ruleset", "import-ruleset", "cortex-ruleset-form", "cortex-ruleset-save"),
    *("copy-roll", "withdraw-roll"),
    *("subscribe", "test-push", "unsubscribe", "notice-handles", "mute"),
}
PARTS_OF_PAGES = {
    "live",
    "stream",
    "dialog",
    "campaign-log",
    "cortex-pool",
    "cortex-reading",
    "cortex-typed",
    "cortex-dialog",
    "kept-ruleset",
    "webhook-state",
    "waiting",
    "waiting-count",
}
FILES = {
    *("manifest", "service-worker"),
    *("healthz", "joined", "import-progress", "invitation-qr", "portrait", "shared-portrait"),
    *("export-character", "character-markdown", "export-campaign", "log-markdown", "log-csv", "export-account"),
    *("journal-markdown", "export-library", "export-ruleset", "export-kept-ruleset"),
}


def routes(patterns, prefix=""):
    for each in patterns:
        path = f"{prefix}{each.pattern}"
        if path.startswith("api/v1/"):
            continue
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, path)
        else:
            yield each.name or path


def test_every_route_has_a_case_in_the_list_of_pages_or_is_known_not_to_be_a_page():
    pages = set(routes(get_resolver().url_patterns)) - ONLY_POSTED_TO - PARTS_OF_PAGES - FILES
    assert pages == {case.route for cases in GROUPS.values() for case in cases}
