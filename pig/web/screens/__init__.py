"""One module for each screen: it copies views onto the page and turns input into commands."""
