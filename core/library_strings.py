"""Messages of Django REST framework that it does not translate into all our languages. Our catalogues do."""

from django.utils.translation import gettext_noop

UNTRANSLATED = (
    gettext_noop("Must be a valid boolean."),
    gettext_noop("Not a valid string."),
    gettext_noop("Invalid input."),
    gettext_noop("This dictionary may not be empty."),
    gettext_noop("Ensure this field has at least {min_length} elements."),
    gettext_noop("Ensure this field has no more than {max_length} elements."),
)
