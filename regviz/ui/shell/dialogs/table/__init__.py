"""The preview of a table that is being opened."""

from regviz.ui.shell.dialogs.table.dialog import TableDialog

__all__ = ["TableDialog"]
