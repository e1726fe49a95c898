"""From a refusal to the rule that it cites."""

import re

from playwright.sync_api import expect

from tests.support.skyships import ISA


def test_a_refusal_leads_to_the_tables_own_rule_or_else_to_the_whole_reference(visit, server, ann):
    isa = ann.makes(ISA, plot_points=0)
    page = visit(isa.path, ann, size="desktop")
    # As if the page were behind: the server refuses what it still offers.
    page.locator("[hx-post$='cortex/plot-points/'][hx-vals*='-1']").evaluate(
        "button => button.removeAttribute('aria-disabled')"
    )
    page.locator("[hx-post$='cortex/plot-points/'][hx-vals*='-1']").click()
    link = page.locator(".refusal a")
    expect(link).to_have_attribute("href", re.compile(r"^/rules/\?table=\w+#C24$"))

    address = link.get_attribute("href")
    page.goto(address)
    expect(page.locator("#C24")).to_be_in_viewport()
    expect(page.locator("#C10")).to_have_count(0)
    page.goto("/")
    page.goto(address.replace("C24", "C10"))
    expect(page).to_have_url(re.compile(r"/rules/#C10$"))
    expect(page.locator("#C10")).to_be_in_viewport()
