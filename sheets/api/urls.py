from django.urls import path

from core.middleware import takes_files
from sheets.api import games, views
from sheets.api import serializers as sheet_serializers
from sheets.documents import character_document
from sheets.games import GAMES
from sheets.portraits.api import Portrait
from sheets.sharing.api import ShareLink
from sheets.subjects import CHARACTERS
from tables.api.actions import action_routes

urlpatterns = [
    path("games/", games.Games.as_view()),
    path("characters/", views.Characters.as_view()),
    path("characters/<id:id>/", views.OneCharacter.as_view()),
    path("characters/<id:id>/entries/", views.CharacterEntries.as_view()),
    path("characters/<id:id>/portrait/", takes_files(Portrait.as_view())),
    path("characters/<id:id>/share-link/", ShareLink.as_view()),
    *action_routes(
        CHARACTERS,
        lambda character, user: {"character": character_document(character, user)},
        {"character": sheet_serializers.Character},
        refusals=lambda action: () if action.when_archived else ("archived",),
    ),
    *(route for game in GAMES.values() for route in game.api_urls),
]
