from django.db import models


class Allowance(models.Model):
    """How much of a rate limit one caller has used."""

    key = models.CharField(primary_key=True, max_length=200)
    used = models.PositiveIntegerField()
    # Seconds since 1970: a number compares alike on both databases.
    renews = models.BigIntegerField(db_index=True)

    class Meta:
        # Its table, and its place in backups, are as released.
        app_label = "accounts"
