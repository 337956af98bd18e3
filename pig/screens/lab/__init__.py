"""Three experiments, each beside its theory."""
