"""What is shown when a run is over."""
