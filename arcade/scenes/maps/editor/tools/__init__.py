"""The editor's tools. A new one is a subclass of `Tool`, and a row of `TOOLS` in toolbox.py."""
