"""What other tools use: tokens, webhooks and the API docs."""
