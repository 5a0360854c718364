"""The editor, and the parts that only it uses."""
