"""What knows nothing of games or users: ids, limits, refusals, rate limits, paging, the queue of files."""
