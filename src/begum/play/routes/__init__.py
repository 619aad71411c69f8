"""The routes under `/api`, which `docs/api.md` describes."""
