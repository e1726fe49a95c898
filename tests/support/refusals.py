"""The status that belongs to each refusal. Written out from docs/api.md, so that a change in the product shows."""

STATUSES = {
    "invalid": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "invitation_expired": 410,
    "precondition_failed": 412,
    "rate_limited": 429,
    "server_error": 500,
    "unavailable": 503,
}
# Any other code is a rule's.
BY_A_RULE = 409
FAILURES = ("server_error", "unavailable")


def status_for(code):
    return STATUSES.get(code, BY_A_RULE)


def code_of(response):
    """Of a problem document or a refused click, having checked that it came with that code's status."""
    said = response.content.decode()[:1000]
    if response.headers.get("Content-Type") == "application/problem+json":
        problem = response.json()
        assert problem["detail"] and problem["status"] == response.status_code, said
        code = problem["code"]
    else:
        code = response.headers.get("Stepdice-Refusal")
    assert code, f"{response.status_code} is no refusal: {said}"
    assert response.status_code == status_for(code), f"{response.status_code} for {code}: {said}"
    return code


def assert_status(response, status):
    """A refusal must also carry a code that belongs to the status."""
    assert response.status_code == status, response.content.decode()[:1000]
    if status >= 400:
        code_of(response)


def accepted(response, status=200):
    """For random play, which cannot know the outcome: the answer has this status, or is a sound refusal."""
    if response.status_code == status:
        return True
    assert code_of(response) not in FAILURES, response.content.decode()[:1000]
    return False
