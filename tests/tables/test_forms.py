import pytest
from django.http import QueryDict
from rest_framework import serializers

from core.inputs import BasedOn, Faces, Input, Items, Name, Text
from dice.services import Refusal
from tables.pages.forms import form_data


class Part(Input):
    name = Name()


class Sample(Input):
    name = Name()
    nickname = Name(required=False)
    rival = Name(required=False, allow_null=True)
    notes = Text(required=False)
    secret = serializers.BooleanField(required=False)
    faces = Faces()
    based_on = BasedOn()
    tags = Items(child=Name(), required=False)
    parts = Items(child=Part(), required=False)


@pytest.mark.parametrize(
    ("form", "data"),
    [
        ("", {}),
        ("secret=false&secret=true", {"secret": "true"}),
        ("name=&nickname=&rival=&notes=", {"name": "", "rival": None, "notes": ""}),
        ("nickname=&based_on.nickname=Old", {"nickname": "", "based_on": {"nickname": "Old"}}),
        ("faces=3+5,2&faces=6", {"faces": ["3", "5", "2", "6"]}),
        ("faces=&faces=", {}),
        ("tags=", {"tags": []}),
        ("tags=a+b&tags=c", {"tags": ["a b", "c"]}),
        ("parts.10.name=b&parts.2.name=a", {"parts": [{"name": "a"}, {"name": "b"}]}),
        ("csrfmiddlewaretoken=x&other=1", {"other": "1"}),
    ],
)
def test_a_form_becomes_what_json_would_have_said(form, data):
    assert form_data(Sample, QueryDict(form)) == data


def test_a_name_that_is_both_a_value_and_a_group_is_refused():
    with pytest.raises(Refusal, match="invalid"):
        form_data(Sample, QueryDict("parts=1&parts.0.name=a"))
