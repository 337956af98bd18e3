"""What is stored between visits. docs/saves.md describes the formats."""
