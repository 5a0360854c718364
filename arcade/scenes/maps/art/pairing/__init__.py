"""The screen on which a maker says what each chip looks like and does."""
