from django.db import models


class SecretKey(models.Model):
    """The one generated key. Kept here, it reaches every server and every backup, and sessions stay good."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    value = models.TextField()

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_secret_key")]


class HealthCheck(models.Model):
    """The one row that `/healthz` writes, to learn whether anything can be."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    time = models.DateTimeField()
