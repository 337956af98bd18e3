"""The build: get the runtime, slim it, pack it. Nothing here reaches the page."""


class BuildError(Exception):
    """A failure that one line can explain to whoever ran the build."""
