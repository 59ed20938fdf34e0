"""In place of the usual hook, which gathers icons, colour maps and dialogs that regviz never shows."""

# pyqtgraph imports this by name as it loads.
hiddenimports = ["PySide6.QtOpenGL"]
excludedimports = ["scipy"]
