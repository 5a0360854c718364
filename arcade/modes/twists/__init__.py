"""One file a twist. twist.py is what each starts from, and registry.py lists them."""
