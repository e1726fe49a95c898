"""The longest Cortex character that must print on one page."""

ATTRIBUTES = ("Сила", "Ловкость", "Выносливость", "Смекалка", "Проницательность", "Обаяние")
VALUES = ("Долг", "Свобода", "Слава", "Справедливость", "Любовь", "Истина")
SKILLS = (
    *("Атлетика", "Верховая езда", "Взлом замков", "Внимательность", "Выживание", "Выступление", "Запугивание"),
    *("Знание древностей", "Кораблевождение", "Лечение", "Ловкость рук", "Метание", "Обман", "Рукопашный бой"),
    *("Ремесло", "Скрытность", "Сосредоточенность", "Стрельба", "Убеждение"),
)
DISTINCTIONS = ("Рыцарь в изгнании", "Всегда платит свои и чужие долги", "Выросла у холодного моря")


def rated(names, **more):
    return [{"name": name, "die": 4 + place % 5 * 2, **more} for place, name in enumerate(names)]


def longest():
    told = "Добавьте d6, когда встаёте между кем-то и бедой, а затем повысьте кость эффекта."
    sfx = [{"name": "Щит для слабых", "description": told, "cost": 1, "effect": "add_d6"}]
    held = {
        "distinctions": ("Отличия", rated(DISTINCTIONS, die=8, sfx=sfx)),
        "attributes": ("Атрибуты", rated(ATTRIBUTES)),
        "values": ("Ценности", rated(VALUES, statement="Я всегда довожу до конца то, что начала.")),
        "skills": ("Навыки", rated(SKILLS)),
        "assets": ("Активы", rated(("Отцовский меч", "Потёртая карта"))),
    }
    sets = [
        {"key": key, "title": title, "prime": key != "assets", "statements": key == "values", "traits": traits}
        for key, (title, traits) in held.items()
    ]
    options = {"stress": ["fear", "anger", "fatigue", "wounds", "doubt"], "trauma": True, "advancement": "growth"}
    return {
        "name": "Ярослава Долгорукая",
        "system": "cortex",
        "notes": "Она отказалась выполнить приказ и лишилась знамени. И отказалась бы снова.",
        "ruleset": {"sets": sets, "complications": True, **options},
        "trait_sets": [{"key": key, "traits": traits} for key, (_title, traits) in held.items()],
        "stress": [{"name": "doubt", "die": 8}],
        "trauma": [{"name": "wounds", "die": 6}],
        "complications": [{"name": "В розыске", "die": 8}],
        "growth": [6, 10],
    }
