"""The one front door: pages, games and notes of a workspace."""
