from django.urls import path

from accounts.views import sign_in
from campaigns.actions import closing
from home import links, views
from home.adoption import adopt
from sheets import actions

urlpatterns = [
    path("", views.home, name="home"),
    path("try/<slug:game>/<int:number>/", views.try_character, name="try-character"),
    path("try/<slug:game>/campaign/", views.try_campaign, name="try-campaign"),
    path("archive/characters/<id:id>/restore/", views.restore, {"action": actions.restore}, name="restore-character"),
    path(
        "archive/campaigns/<id:id>/restore/",
        views.restore,
        {"action": closing.restore_campaign},
        name="restore-campaign",
    ),
    path("account/delete/", views.delete_account, name="delete-account"),
    path("account/guest/", views.be_guest, name="be-guest"),
    path("account/sign-in/", sign_in, {"adopt": adopt}, name="sign-in"),
    path("link/", links.open_link, name="open-link"),
]
