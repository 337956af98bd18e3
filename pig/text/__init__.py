"""Words: messages in the player’s language, and numbers and lists as they are written."""
