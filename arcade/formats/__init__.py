"""Map files: loading, saving and converting."""
