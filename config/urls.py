from django.conf import settings
from django.urls import include, path

from config.bundles import joined
from config.health import healthz

urlpatterns = [
    path("healthz", healthz),
    # One folder deep, as the stylesheets are, so that their relative addresses hold.
    path(f"{settings.STATIC_URL[1:]}joined/<names>.<extension>", joined, name="joined"),
    path("", include("tables.urls")),
    path("api/v1/", include("config.api_urls")),
    path("", include("sheets.urls")),
    path("", include("campaigns.urls")),
    path("", include("campaigns.publishing.urls")),
    path("", include("home.urls")),
    path("", include("transfer.urls")),
    path("", include("integrations.urls")),
    path("", include("integrations.notices.urls")),
    path("", include("sheets.reference.urls")),
    path("", include("accounts.urls")),
]

handler400 = "core.errors.bad_request"
handler403 = "core.errors.forbidden"
handler404 = "core.errors.not_found"
handler500 = "core.errors.server_error"
