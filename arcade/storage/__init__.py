"""What is kept between runs: scores, settings, replays, drafts and choices for maps."""
