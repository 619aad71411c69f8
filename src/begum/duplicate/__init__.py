"""Duplicate play: everyone gets the same cards, and is compared with those who held them."""
