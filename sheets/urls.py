from django.urls import include, path

from sheets import views
from sheets.games import GAMES
from sheets.history import history
from sheets.portraits import views as portraits
from sheets.sharing import views as sharing

urlpatterns = [
    path("characters/<id:id>/", views.sheet, name="sheet"),
    path("characters/<id:id>/edit/", views.sheet, {"editing": True}, name="edit-sheet"),
    path("characters/<id:id>/history/", history, name="history"),
    path("characters/<id:id>/portrait/", portraits.upload_portrait, name="upload-portrait"),
    path("characters/<id:id>/portrait/<id:portrait_id>/", portraits.portrait, name="portrait"),
    path("characters/<id:id>/share/", sharing.share, name="share"),
    path("shared/<id:code>/", sharing.shared_sheet, name="shared-sheet"),
    path("shared/<id:code>/<id:portrait_id>/", sharing.shared_portrait, name="shared-portrait"),
    path("new/<slug:system>/", views.create, name="new-character"),
    path("new/<slug:system>/<id:campaign_id>/", views.create, name="new-character"),
    *(path(f"{game.key}/", include(list(game.urls))) for game in GAMES.values()),
]
