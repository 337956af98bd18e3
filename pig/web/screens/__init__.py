"""One module for each screen: it turns input into commands, and paints its view."""
