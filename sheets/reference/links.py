from django.urls import reverse

from tables.models import Table


def reference_url(table: Table | None) -> str:
    """A table's own rules for a member, which is whom a table has a `role` for. For anyone else, all rules."""
    return reverse("reference", query={"table": table.id} if table and hasattr(table, "role") else None)
