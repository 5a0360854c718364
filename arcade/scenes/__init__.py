"""The screens. Imports run one way: menus, maps, play, common."""
