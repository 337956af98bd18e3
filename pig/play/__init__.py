"""The middle layer: it takes commands, owns time, and gives notice of what changed."""
