"""In place of PyInstaller's hook, whose plugins would bring Qt's network module and GTK with them."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from tools.executable.contents import is_wanted_plugin

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_wanted_plugin(source)]
