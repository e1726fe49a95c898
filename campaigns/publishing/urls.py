from django.urls import path

from campaigns.publishing import views

urlpatterns = [
    path("rolls/<id:code>/", views.roll_page, name="roll-page"),
    path("entries/<id:id>/publish/", views.copy_roll, name="copy-roll"),
    path("entries/<id:id>/unpublish/", views.withdraw_roll, name="withdraw-roll"),
]
