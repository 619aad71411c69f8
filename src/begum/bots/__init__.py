"""Computer players. Each is given one seat's position and nothing else."""
