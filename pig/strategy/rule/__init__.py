"""A pupil’s own rule, in a small part of Python. Imported only when the editor is opened."""
