"""Work that must happen once after a commit. A job is stored in that commit, for any server."""
