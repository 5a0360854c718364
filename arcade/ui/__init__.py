"""What every screen is drawn with: the canvas, themes, text and widgets."""
