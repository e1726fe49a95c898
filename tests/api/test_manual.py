"""Runs what docs/api.md tells its reader to run."""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from tables.models import Entry
from tests.support.programs import require

DOCS = Path(__file__).parents[2] / "docs"
DIRECT = {"no_proxy": "127.0.0.1"}


def test_five_lines_lead_from_a_token_to_a_roll(server, ann):
    require(shutil.which("curl") and shutil.which("jq"), "no curl or no jq: put both on PATH")
    script = re.search(r"```sh\n(.*?)```", (DOCS / "api.md").read_text(), re.DOTALL)[1]
    assert len(script.splitlines()) == 5
    script = script.replace("sd_your_token", ann.token).replace("http://127.0.0.1:8000", server.url)
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, timeout=60, env=os.environ | DIRECT)
    assert done.stderr == ""
    outcome = Entry.objects.get(action="cortex/roll").outcome
    assert done.stdout.startswith(
        f"Mira rolls Too curious, Wits, Truth. {outcome['total']} against {outcome['difficulty']},"
    )


def test_the_example_bot_answers_a_roll_and_catches_up_after_a_restart(server, gm, ann):
    campaign = gm.runs(ann)
    command = [sys.executable, DOCS / "examples" / "bot.py", server.url, campaign.id]
    environment = os.environ | DIRECT | {"STEPDICE_TOKEN": ann.token}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as bot:
        watchdog = threading.Timer(60, bot.kill)
        watchdog.start()
        try:
            assert bot.stdout.readline() == "Listening.\n"
            campaign.do("say", text="!roll 2d8 d6")
            assert "!roll 2d8 d6" in bot.stdout.readline()
            assert bot.stdout.readline().startswith("Ann rolls ")
            server.stop()
            campaign.do("say", text="Still there?")
            server.start()
            assert "Still there?" in bot.stdout.readline()
        finally:
            watchdog.cancel()
            bot.kill()
    assert sorted(die["die"] for die in Entry.objects.get(action="cortex/roll-pool").outcome["dice"]) == [6, 8, 8]
