from django.urls import path

from tables.pages import views

urlpatterns = [
    path("do/<slug:kind>/<id:id>/<path:name>/", views.do),
    path("live/", views.live, name="live"),
    path("live/dialog/<slug:id>/", views.dialog, name="dialog"),
    path("live/<id:id>/", views.stream, name="stream"),
]
