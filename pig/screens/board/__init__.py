"""The game being played: the seats, the table, the coach and the computers' turns."""
