import json

from playwright.sync_api import expect

from tables.api.examples import EXAMPLES
from tests.integrations.webhooks.chats import TOKEN
from tests.integrations.webhooks.conftest import new_receiver, receiver, telegram  # noqa: F401
from tests.support.requests import lose_next


def test_a_new_token_works_in_the_reference_until_it_is_revoked(visit, server, gm):
    page = visit(f"/tokens/?campaign={gm.runs().id}", gm)
    page.get_by_label("What is it for?").fill("Dice bot")
    page.get_by_role("button", name="Create the token").click()
    secret = page.get_by_label("Copy your new token now").input_value()

    docs, requests = page.context.new_page(), []
    docs.on("request", lambda request: requests.append(request.url))
    docs.on("console", lambda message: "Content Security Policy" in message.text and requests.append(message.text))
    # The reference is a large script that reads a large schema.
    docs.set_default_timeout(90_000)
    docs.goto("/api/docs/#/me/me_read")
    docs.get_by_role("button", name="Authorize", exact=True).click()
    docs.locator(".auth-container input").fill(secret)
    docs.locator(".auth-container .authorize").click()
    docs.locator(".auth-container .btn-done").click()
    docs.get_by_role("button", name="Try it out").click()
    docs.get_by_role("button", name="Execute").click()
    expect(docs.locator(".live-responses-table")).to_contain_text('"Dice bot"', timeout=90_000)
    docs.get_by_placeholder("Filter by tag").fill("cortex")
    docs.locator(".opblock-tag").first.click()
    roll = docs.locator("#operations-cortex-characters_cortex_roll")
    roll.locator(".opblock-summary-control").click()
    roll.get_by_role("button", name="Try it out").click()
    assert json.loads(roll.locator("textarea").input_value()) == EXAMPLES["characters_cortex_roll"]
    assert [each for each in requests if not each.startswith((server.url, "data:"))] == []
    docs.close()

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("listitem").filter(has_text="Dice bot").get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("Dice bot")).to_have_count(0)
    assert not gm.user.tokens.filter(name="Dice bot").exists()


def test_a_token_whose_answer_was_lost_is_made_once_and_shown_on_the_retry(visit, gm):
    page = visit("/tokens/", gm)
    lose_next(page, "**/tokens/new/")
    page.get_by_label("What is it for?").fill("Dice bot")
    page.get_by_role("button", name="Create the token").click()
    expect(page.locator(".refusal")).to_contain_text("will not count twice")
    page.get_by_role("button", name="Create the token").click()
    secret = page.get_by_label("Copy your new token now").input_value()
    assert gm.get("/me/", Authorization=f"Bearer {secret}")["token"]["name"] == "Dice bot"
    assert gm.user.tokens.filter(name="Dice bot").count() == 1


def test_the_gm_adds_a_webhook_and_sees_its_test_arrive(visit, gm, receiver):  # noqa: F811
    page = visit(f"{gm.runs().path}webhooks/", gm)
    page.get_by_label("Webhook URL").fill(receiver.url)
    page.get_by_label("Signed JSON").check()
    page.get_by_role("button", name="Add the webhook").click()
    page.get_by_role("button", name="Send a test").click()
    expect(page.get_by_text("Delivered.")).to_be_visible()
    assert receiver.next().json["type"] == "webhook.test"
    assert page.loads == 1


def test_the_gm_connects_telegram_and_mends_a_wrong_chat(visit, gm, telegram):  # noqa: F811
    page = visit(f"{gm.runs().path}webhooks/", gm)
    page.get_by_label("Webhook URL").fill("https://bot.example/")
    page.get_by_role("radio", name="Telegram").check()
    expect(page.get_by_label("Webhook URL")).to_be_hidden()
    page.get_by_label("Bot token").fill(f"Use this token to access the HTTP API: {TOKEN} Keep your token secure")
    page.get_by_label("Chat", exact=True).fill("https://t.me/+AbCd")
    page.get_by_role("button", name="Add the webhook").click()
    expect(page.locator(".refusal")).to_contain_text("That is an invitation.")
    page.get_by_label("Chat", exact=True).fill("https://t.me/c/1234567890/7/55")
    page.get_by_role("button", name="Add the webhook").click()
    expect(page.get_by_text("Topic 7")).to_be_visible()
    page.get_by_role("button", name="Send a test").click()
    expect(page.get_by_text("Delivered.")).to_be_visible()
    assert telegram.posts[0].text.startswith("This is a test")
    assert "hush" not in page.content()
