"""The class screen. Nothing here is imported until it is opened."""
