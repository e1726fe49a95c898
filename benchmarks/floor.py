"""The least that a signed-in click could cost in plain Django: update one row, insert one, render 1 KB."""

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from config import urls
from core.ids import new_id
from core.models import Allowance

PAGE = engines["jinja2"].from_string("<p id='{{ key }}'>{{ name }}</p>" + "<p>Nothing much.</p>" * 49)


@login_required
def floor(request: HttpRequest) -> HttpResponse:
    # The product's smallest table, so that the floor needs no migration.
    with transaction.atomic():
        Allowance.objects.filter(key="floor").update(used=F("used") + 1)
        row = Allowance.objects.create(key=new_id(), used=1, renews=0)
    return HttpResponse(PAGE.render({"key": row.key, "name": request.user}))


urlpatterns = [path("floor/", floor), *urls.urlpatterns]
