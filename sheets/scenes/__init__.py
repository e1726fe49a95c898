"""Scenes and foes, for a campaign of any game. They lie below `campaigns`, since the games read them."""
