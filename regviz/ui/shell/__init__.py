"""The window around the panels: menus, layout, controls, dialogs, lessons and export."""
