from django.urls import path

from campaigns.publishing.api import Publish, Unpublish

urlpatterns = [
    path("entries/<id:id>/publish/", Publish.as_view()),
    path("entries/<id:id>/unpublish/", Unpublish.as_view()),
]
