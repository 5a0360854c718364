"""The open map that the viewer, the editor and walking share. Nothing here is a scene."""
