"""The Lab’s experiments: settings in, numbers out. Imported only when the Lab is opened."""
