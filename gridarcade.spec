"""PyInstaller's recipe for a folder that runs with no Python. docs/installing.md has the command."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

NAME, ICON = "GridArcade", "assets/icon.png"
SCRIPT = """\
import multiprocessing
import sys

from gridarcade.cli.main import main

multiprocessing.freeze_support()  # the program starts autoplay's workers by running itself
sys.exit(main())
"""

script = Path(workpath) / "start.py"
script.write_text(SCRIPT, encoding="utf-8")
analysis = Analysis(
    [str(script)],
    # Formats, twists and sprites are imported by name, so every module goes in, except the scripts that make assets.
    hiddenimports=collect_submodules("gridarcade", lambda name: not name.startswith("gridarcade.assets.")),
    datas=collect_data_files("gridarcade"),
    excludes=["PIL"],  # installed only to convert the icon
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name=NAME, icon=ICON, console=False)
# Stripping or packing the libraries can break them.
folder = COLLECT(program, analysis.binaries, analysis.datas, name=NAME, strip=False, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=ICON, info_plist={"NSHighResolutionCapable": True})
