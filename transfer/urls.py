from django.urls import path

from transfer.pages import blank, exports, imports, rulesets

urlpatterns = [
    path("import/", imports.import_page, name="import"),
    path("import/progress/<id:key>/", imports.progress, name="import-progress"),
    path("characters/<id:id>/export/", exports.character, {"form": "json"}, name="export-character"),
    path("characters/<id:id>/export/markdown/", exports.character, {"form": "md"}, name="character-markdown"),
    path("campaigns/<id:id>/export/", exports.campaign, {"form": "json"}, name="export-campaign"),
    path("campaigns/<id:id>/export/markdown/", exports.campaign, {"form": "md"}, name="log-markdown"),
    path("campaigns/<id:id>/export/csv/", exports.campaign, {"form": "csv"}, name="log-csv"),
    path("campaigns/<id:id>/export/journal/", exports.campaign, {"form": "journal"}, name="journal-markdown"),
    path("library/export/", exports.library, name="export-library"),
    path("library/<id:id>/export/", rulesets.export_kept, name="export-kept-ruleset"),
    path("ruleset/export/", rulesets.export_draft, name="export-ruleset"),
    path("ruleset/import/", rulesets.read, name="import-ruleset"),
    path("account/export/", exports.account, name="export-account"),
    path("blank/<slug:system>/", blank.blank, name="blank-sheet"),
]
