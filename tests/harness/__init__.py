"""What tests share: real servers, players that speak the API, and seeded hands."""
