from django.urls import path

from integrations.notices import installing, views, waiting

urlpatterns = [
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    # At the root, since a worker serves only what is under its own folder.
    path("service-worker.js", installing.service_worker, name="service-worker"),
    path("waiting/", waiting.listed, name="waiting"),
    path("waiting/count/", waiting.count, name="waiting-count"),
    path("language/", views.set_language, name="set-language"),
    path("account/notices/", views.page, name="notices"),
    path("account/notices/handles/", views.handles, name="notice-handles"),
    path("account/notices/campaigns/<id:id>/", views.mute, name="mute"),
    path("account/notices/push/", views.subscribe, name="subscribe"),
    path("account/notices/push/<id:id>/test/", views.test, name="test-push"),
    path("account/notices/push/<id:id>/remove/", views.unsubscribe, name="unsubscribe"),
]
