"""What each route lets one caller spend."""
