from django.urls import path

from core.middleware import takes_files
from transfer.api import exports, imports

urlpatterns = [
    path("imports/", takes_files(imports.Imports.as_view())),
    path("characters/<id:id>/export/", exports.character),
    path("characters/<id:id>/export/markdown/", exports.character_markdown),
    path("campaigns/<id:id>/export/", exports.campaign),
    path("campaigns/<id:id>/export/markdown/", exports.log_markdown),
    path("campaigns/<id:id>/export/csv/", exports.log_csv),
    path("campaigns/<id:id>/export/journal/", exports.journal_markdown),
    path("library/export/", exports.LibraryExport.as_view()),
    path("account/export/", exports.AccountExport.as_view()),
]
