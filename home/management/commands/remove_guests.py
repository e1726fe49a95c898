from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from accounts.models import DeviceLink
from accounts.session_store import SessionStore
from campaigns.seat_links.models import SeatLink
from home.abandoned import abandoned_guests, remove_guest

MAX_DAYS = 3650


class Command(BaseCommand):
    help = "Removes expired sessions and links, and absent guests who have nothing but untouched examples."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=30, help="how long a guest must have been away (30)")
        parser.add_argument("--dry-run", action="store_true", help="only count them")

    def handle(self, *, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= MAX_DAYS:
            raise CommandError(f"--days must be from 1 to {MAX_DAYS}.")
        guests = abandoned_guests(absence=timedelta(days=days))
        if dry_run:
            self.stdout.write(f"Guests to remove: {len(guests)}")
            return
        removed = sum(remove_guest(id=guest) for guest in guests)
        SessionStore.clear_expired()
        for model in (DeviceLink, SeatLink):
            model.objects.filter(expires__lte=timezone.now()).delete()
        self.stdout.write(f"Guests removed: {removed}")
