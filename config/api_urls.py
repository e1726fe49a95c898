from django.urls import include, path

from tables.api.description import Schema

urlpatterns = [
    path("", include("sheets.api.urls")),
    path("", include("tables.api.urls")),
    path("", include("campaigns.api.urls")),
    path("", include("campaigns.publishing.api_urls")),
    path("", include("transfer.api_urls")),
    path("", include("integrations.api_urls")),
    path("", include("home.api_urls")),
    path("schema/", Schema.as_view(), name="schema"),
]
