"""What to show, as plain values: labels, sentences, tables and chart geometry."""
