"""One file of vector art for each twist or family. Each has `SPRITES`, its drawings by name."""
