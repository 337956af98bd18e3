"""The browser, behind small interfaces."""
