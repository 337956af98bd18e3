"""The page. The only code that imports pyscript."""
