"""Pure maths over the rule sets. docs/odds.md explains the method."""
