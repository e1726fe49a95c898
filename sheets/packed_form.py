"""What a creation form passes on unseen, in one field: a long sheet has more values than Django reads from a form."""

from dataclasses import asdict, dataclass, field

from django.core.signing import BadSignature, Signer
from django.http import QueryDict
from django.utils.translation import gettext as _

from core.refusals import invalid

FIELD = "packed"


@dataclass
class Packed:
    # Hidden fields, under the name of the field without which they are left out, or under "".
    fields: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    # The titles of the form's lists, by their paths.
    titles: dict[str, str] = field(default_factory=dict)

    def as_field(self) -> tuple[str, str]:
        # Signed, so that only what the server compressed is ever expanded.
        return FIELD, Signer(salt=__name__).sign_object(asdict(self), compress=True)


def unpack(sent: QueryDict) -> tuple[QueryDict, dict[str, str]]:
    """The form as if each value had a field of its own, and the titles of its lists."""
    if FIELD not in sent:
        return sent, {}
    try:
        packed = Packed(**Signer(salt=__name__).unsign_object(str(sent[FIELD])))
    except BadSignature:
        raise invalid(_("This request could not be read.")) from None
    form = sent.copy()
    del form[FIELD]
    for owner, fields in packed.fields.items():
        for name, value in fields if not owner or owner in sent else ():
            if name not in sent:
                form.appendlist(name, value)
    return form, packed.titles
