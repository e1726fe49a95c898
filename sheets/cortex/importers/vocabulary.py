"""What other tools and their players call our sets and stresses."""

import re
import unicodedata

from django.utils.translation import gettext_lazy

from dice.services import fold

_MAX_LENGTH = 200
HARM = ("stress", "trauma")

TARGETS = {
    "distinctions": gettext_lazy("Distinctions"),
    "abilities": gettext_lazy("Abilities"),
    "motives": gettext_lazy("Motives"),
    "specialties": gettext_lazy("Specialties"),
    "assets": gettext_lazy("Assets"),
    "stress": gettext_lazy("Stress"),
    "trauma": gettext_lazy("Trauma"),
    "notes": gettext_lazy("Notes"),
}

# A name is also known with "s" added, which covers most English and French plurals.
_SETS = {
    "distinctions": "distinction, отличие, отличия",
    "abilities": (
        "attribute, ability, abilities, approach, approaches, aptitude, attribut, approche,"
        " aptitudes (attributs), abilities (attributes),"
        " способность, способности, атрибут, атрибуты, подход, подходы"
    ),
    "motives": (
        "value, motive, motivation, valeur, motives (values), motivations (valeurs), мотив, мотивы, ценность, ценности"
    ),
    "specialties": (
        "specialty, specialties, speciality, specialities, skill, role, spécialité, compétence,"
        " специализация, специализации, навык, навыки, роль, роли"
    ),
    "stress": "stress, stresses, complication, стресс, стрессы, осложнение, осложнения",
    "trauma": "trauma, traumatisme, травма, травмы",
    "assets": "asset, signature asset, atout, актив, активы, ассет, ассеты, актив (ассет), активы (ассеты)",
}
# The kinds of set that Cortex games share, under the keys that they have in a ruleset.
_KINDS = {
    "distinctions": _SETS["distinctions"],
    "attributes": "attribute, attribut, caractéristique, атрибут, атрибуты, характеристики",
    "abilities": (
        "ability, abilities, aptitude, aptitudes (attributs), abilities (attributes), способность, способности"
    ),
    "approaches": "approach, approaches, approche, подход, подходы",
    "affiliations": "affiliation, взаимодействие, принадлежность, принадлежности, аффилиация, аффилиации",
    "values": "value, valeur, ценность, ценности",
    "motives": "motive, motivation, motives (values), motivations (valeurs), мотив, мотивы",
    "roles": "role, роль, роли",
    "skills": "skill, compétence, навык, навыки, умение, умения",
    "training": "training, entraînement, formation, подготовка",
    "relationships": "relationship, relation, отношение, отношения",
    "specialties": "specialty, specialties, speciality, specialities, spécialité, специализация, специализации",
    "powers": "power, power set, pouvoir, силы, суперсилы, набор сил, наборы сил",
    "assets": f"{_SETS['assets']}, atout signature, atouts signature, личные активы",
    "resources": "resource, ressource, ресурс, ресурсы",
    "talents": "talent, талант, таланты",
    "milestones": "milestone, jalon, веха, вехи",
    "stress": "stress, stresses, stress track, стресс, стрессы",
    "complications": "complication, осложнение, осложнения",
    "trauma": _SETS["trauma"],
}
_STRESSES = {
    "fear": "fear, afraid, peur, страх",
    "anger": "anger, angry, colère, гнев",
    "fatigue": "fatigue, exhausted, усталость",
    "wounds": "wound, injured, blessure, рана, раны",
    "doubt": "doubt, insecure, doute, сомнение, сомнения",
}
_COUNTED = {
    "plot_points": "plot point, pp, point d'intrigue, points d'intrigue, pi, очко сюжета, очки сюжета",
    "xp": "xp, experience, experience point, px, points d'expérience, опыт, очки опыта",
    "hero_dice": "hero die, hero dice, dé héroïque, dés héroïques, героическая кость, героические кости",
}


def word(name: str) -> str:
    """A name without its letter case, accents, spacing and punctuation."""
    return re.sub(r"[\u0300-\u036f\s_:.()-]", "", unicodedata.normalize("NFD", fold(name[:_MAX_LENGTH])))


def _index(names: dict[str, str]) -> dict[str, str]:
    return {word(name) + end: key for key, known in names.items() for name in known.split(",") for end in ("", "s")}


_SET_INDEX, _STRESS_INDEX, _COUNTED_INDEX = _index(_SETS), _index(_STRESSES), _index(_COUNTED)
_KIND_INDEX = _index(_KINDS)


def kind_of(name: str) -> str | None:
    """Some sheets number theirs, as in "Power set 2"."""
    return _KIND_INDEX.get(word(name).rstrip("0123456789#"))


def our_set(name: str) -> str | None:
    return _SET_INDEX.get(word(name))


def basic_stress(name: str) -> str | None:
    return _STRESS_INDEX.get(word(name))


def is_plot_points(name: str) -> bool:
    return _COUNTED_INDEX.get(word(name)) == "plot_points"


def is_xp(name: str) -> bool:
    return _COUNTED_INDEX.get(word(name)) == "xp"


def is_hero_dice(name: str) -> bool:
    return _COUNTED_INDEX.get(word(name)) == "hero_dice"
