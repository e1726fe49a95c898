"""Rows stored directly, past the write path and its log. A test of the write path goes through a `Person` instead."""

from factory import LazyAttribute, LazyFunction, RelatedFactory, SelfAttribute, Sequence, SubFactory
from factory.django import DjangoModelFactory, Password

from accounts.identity import username_for
from accounts.models import Token, User
from accounts.tokens import issue_token
from core.ids import new_id
from integrations.webhooks.models import Format, Webhook
from sheets.cortex.models import CortexSheet, SceneAsset
from sheets.models import Character, StartingSheet
from sheets.supplies.models import ListedItem, Purse
from tables.models import Entry, Role, Seat


class UserFactory(DjangoModelFactory):
    """An account. It cannot sign in unless it is given a `password`."""

    class Meta:
        model = User

    name = Sequence(lambda n: f"User {n}")
    username = LazyAttribute(lambda user: username_for(user.name))
    password = Password(None)


class GuestFactory(UserFactory):
    id = LazyFunction(new_id)
    name = "Guest"
    username = SelfAttribute("id")
    is_guest = True


class TokenFactory(DjangoModelFactory):
    """The token keeps its `secret`, of which the row holds only a digest."""

    class Meta:
        model = Token

    user = SubFactory(UserFactory)
    name = Sequence(lambda n: f"Token {n}")
    key = Sequence(str)

    @classmethod
    def _create(cls, model_class, **fields):
        token, token.secret = issue_token(**fields)
        return token


# Each of the rest takes a `table_id`, such as that of `Person.runs()`.


class SeatFactory(DjangoModelFactory):
    class Meta:
        model = Seat

    user = SubFactory(UserFactory)
    role = Role.PLAYER


class EntryFactory(DjangoModelFactory):
    """Takes a `sequence` too, and leaves the table's own as it is."""

    class Meta:
        model = Entry

    actor_name = "Someone"
    kind = "campaigns"
    action = "say"
    outcome = Sequence(lambda n: {"text": f"Line {n}"})


class WebhookFactory(DjangoModelFactory):
    class Meta:
        model = Webhook

    format = Format.JSON
    url = Sequence(lambda n: f"https://bot.example/{n}")
    cursor = 0


class CortexSheetFactory(DjangoModelFactory):
    class Meta:
        model = CortexSheet


class PurseFactory(DjangoModelFactory):
    class Meta:
        model = Purse


class ImportedCharacterFactory(DjangoModelFactory):
    """A blank Cortex character, which its `owner` holds until its `former_player` comes to take it."""

    class Meta:
        model = Character
        skip_postgeneration_save = True

    name = Sequence(lambda n: f"Character {n}")
    system = "cortex"
    commandeered = True
    former_player = "Cy"
    sheet = RelatedFactory(CortexSheetFactory, "character")
    purse = RelatedFactory(PurseFactory, "character")


class StartingSheetFactory(DjangoModelFactory):
    class Meta:
        model = StartingSheet

    system = "cortex"
    document = LazyFunction(dict)


class SceneAssetFactory(DjangoModelFactory):
    class Meta:
        model = SceneAsset

    name = Sequence(lambda n: f"Asset {n}")
    die = 6


class ListedItemFactory(DjangoModelFactory):
    class Meta:
        model = ListedItem

    key = Sequence(lambda n: f"k{n}")
    name = Sequence(lambda n: f"Item {n}")
    kind = "other"
    standard = 6
    weight = 1
    cents = 0
