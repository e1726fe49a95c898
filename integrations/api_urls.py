from django.urls import path

from integrations.me import Me
from integrations.notices import api as notices
from integrations.webhooks import api as webhooks

urlpatterns = [
    path("me/", Me.as_view()),
    *notices.urlpatterns,
    *webhooks.urlpatterns,
]
