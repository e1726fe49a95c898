import pytest

from accounts.models import Token, User, users_with
from accounts.prepared import prepared, together
from core.models import Allowance


def test_a_prepared_query_is_written_once_and_finds_what_the_plain_one_does(ann, bob):
    built = []

    @prepared
    def tokens(name):
        built.append(name)
        return Token.objects.filter(user__name=name).select_related("user")

    for person in (ann, bob):
        [found], plain = tokens(person.user.name), Token.objects.get(user=person.user)
        assert (found.id, found.created, found.user.is_guest) == (plain.id, plain.created, False)
        assert found.user.name == person.user.name
    assert tokens("' OR 1=1 --") == tokens("<value 0>") == []
    assert len(built) == 1


def test_unlike_queries_run_as_one_and_each_finds_what_it_does_alone(ann, bob, django_assert_num_queries):
    Allowance.objects.create(key="k", used=1, renews=2**40)
    allowances = prepared(lambda key: Allowance.objects.filter(key=key))
    tokens = prepared(lambda user: Token.objects.filter(user=user))
    asked = [(allowances, "k"), (tokens, "nobody"), (users_with, ann.user.id), (tokens, bob.user.id)]

    def values(answers):
        return [[vars(row) | {"_state": None} for row in rows] for rows in answers]

    with django_assert_num_queries(1):
        found = together([query.asking(value) for query, value in asked])
    assert [len(rows) for rows in found] == [1, 0, 1, 1]
    assert values(found) == values(query(value) for query, value in asked)
    assert found[2][0].is_guest is False


def test_a_query_that_alters_its_value_cannot_be_prepared(db):
    with pytest.raises(ValueError, match="unchanged"):
        prepared(lambda name: User.objects.filter(name__startswith=name))("A")
