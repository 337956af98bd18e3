"""The class contest: reading what pupils handed in, and marking it."""
