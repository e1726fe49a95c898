from django.urls import reverse

from tables.models import Table


def reference_url(table: Table | None) -> str:
    """A table's own rules for a member, which is whom a table has a `role` for. For anyone else, all rules."""
    role: str = getattr(table, "role", "")
    return reverse("reference", query={"table": table.id} if table and role else None)
