from typing import Any

from rest_framework.views import APIView

from core.files.queueing import RETRY_SECONDS, Busy


class QueuedView(APIView):
    """Says when to come back if the queue is full."""

    def handle_exception(self, exc: Exception) -> Any:
        response = super().handle_exception(exc)
        if isinstance(exc, Busy):
            response["Retry-After"] = RETRY_SECONDS
        return response
