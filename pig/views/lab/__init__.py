"""The Lab’s three experiments. Nothing here is imported until the Lab is opened."""
