"""Duplicate matches between two players: every deal is played twice, with the seats swapped."""
