import re

import pytest

from integrations.webhooks import discord


@pytest.mark.parametrize(
    "name",
    ["@everyone", "<@&123>", "[free](https://x.example)", "discord.gg/abc", "**_a_**||b||", "# Big", "-# a", "`\\"],
)
def test_a_name_can_neither_ping_nor_link_nor_format(name):
    line = discord.plain(name)
    assert not re.search(r"@\w|://|\w\.\w|[*_|<>\[\]#`\\]", re.sub(r"\\.", "", line))
    assert re.sub(r"\\(.)", r"\1", line).replace("\u200b", "") == name


def test_ordinary_words_are_left_alone():
    line = "Jean-Luc rolls 12 against 9. Success, effect d8: 1.50 coins (Мира)."
    assert discord.plain(line) == line


def test_a_message_takes_as_many_lines_as_fit():
    body, count = discord.message(["a" * 999, "b" * 1000, "c"])
    assert (len(body["content"]), count) == (2000, 2)
    assert body["allowed_mentions"] == {"parse": []}


def test_one_overlong_line_is_cut_between_characters():
    body, count = discord.message(["🎲" * 1500, "next"])
    assert (body["content"], count) == ("🎲" * 999 + "…", 1)


def test_discord_is_asked_to_confirm_and_a_thread_is_kept():
    assert discord.confirming("https://x.example/1?thread_id=7&wait=0") == "https://x.example/1?thread_id=7&wait=true"
