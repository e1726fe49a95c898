from django.urls import path

from integrations.me import Me
from integrations.webhooks import api as webhooks

urlpatterns = [
    path("me/", Me.as_view()),
    *webhooks.urlpatterns,
]
