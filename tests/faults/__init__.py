"""The fault run: three servers behind nginx play real games while things break around them."""
