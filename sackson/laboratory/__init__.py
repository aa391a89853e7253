"""What each reading does to a game: bots, exact results, witnesses, measurements and evidence."""
