"""What all games share: boards, snakes, walking, runs and replays. Nothing here draws or reads a clock."""
