from django.urls import path

from campaigns.journal import pages as journal
from campaigns.library import pages as library
from campaigns.pages import bringing, casting, entering, inviting, log, preparing, settings, table
from campaigns.seat_links import pages as seat_links

urlpatterns = [
    path("campaigns/new/", entering.new_campaign, name="new-campaign"),
    path("campaigns/<id:id>/", table.table_page, name="campaign"),
    path("campaigns/<id:id>/log/", log.log_lines, name="campaign-log"),
    path("campaigns/<id:id>/prepare/", preparing.preparing_page, name="preparing"),
    path("campaigns/<id:id>/journal/", journal.journal_page, name="journal"),
    path("campaigns/<id:id>/journal/<int:number>/", journal.session_page, name="session"),
    path("campaigns/<id:id>/invitation.svg", inviting.qr_code, name="invitation-qr"),
    path("campaigns/<id:id>/settings/", settings.settings_page, name="campaign-settings"),
    path("campaigns/<id:id>/seats/<id:member_id>/", seat_links.seat_page, name="seat-link"),
    path("campaigns/<id:id>/seats/<id:member_id>/link/", seat_links.make, name="make-seat-link"),
    path("campaigns/<id:id>/delete/", settings.delete, name="delete-campaign"),
    path("characters/<id:id>/campaign/", casting.casting_page, name="casting"),
    path("characters/<id:id>/bring/<id:campaign_id>/", bringing.bring_or_ask, name="bring"),
    path("campaigns/<id:id>/keep-ruleset/", library.keep_ruleset, name="keep-ruleset"),
    path("library/<id:id>/ruleset/", library.ruleset, name="kept-ruleset"),
    path("join/<id:code>/", entering.invitation, name="invitation"),
]
