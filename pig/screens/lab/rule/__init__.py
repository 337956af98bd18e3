"""Write a rule: a pupil's own draft, its mark, and handing it in."""
