from django.urls import path

from home import api

urlpatterns = [
    path("examples/characters/", api.ExampleCharacters.as_view()),
    path("examples/campaigns/", api.ExampleCampaigns.as_view()),
    path("account/delete/", api.AccountDeletion.as_view()),
]
