"""The pages, the API and the socket."""
