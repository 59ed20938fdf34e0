"""The palette and the one style sheet that give Qt's widgets a theme's look.

A widget selects a variant of its look through a dynamic property, such as `role` on a label. The rules name
our subclasses (`Button`, `Slider` and so on) where Qt's own dialogs should keep a plainer look.
"""

from __future__ import annotations

from typing import Literal, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QWidget

from regviz.ui.widgets.theme import BODY, FAMILIES, TAB_TITLE, Theme, blend, colour, font

# The colours of a `Theme` that a label or a slider can have, by the name of their field.
TextRole = Literal["text", "muted", "warning", "loss", "constraint", "test", "validation", "other"]
SliderRole = Literal["accent", "constraint", "other"]

# Sizes that both the style sheet and the widgets need, in pixels.
CHECK_BOX_SIDE = 16
ICON_BUTTON_WIDTH = 28
SLIDER_HANDLE_WIDTH = 14


def apply_theme(widget: QWidget, theme: Theme) -> None:
    """Give a top-level widget, and everything in it, the look of the theme."""
    widget.setFont(font())
    widget.setPalette(_palette(theme))
    parts = (_text, _windows, _fields, _buttons, _sliders, _tabs, _item_views)
    widget.setStyleSheet("".join(part(theme) for part in parts))


def set_style_property(widget: QWidget, name: str, value: str | bool) -> None:
    """Set a property that the style sheet selects on. The widget is restyled only if the value is new."""
    if widget.property(name) == value:
        return
    widget.setProperty(name, value)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().polish(widget)
        widget.update()


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    text_roles = [role.WindowText, role.Text, role.ButtonText]
    palette = QPalette(colour(theme.sunken), colour(theme.window))
    for name, roles in (
        (theme.text, [*text_roles, role.ToolTipText]),
        (theme.panel, [role.Base, role.HighlightedText, role.ToolTipBase]),
        (theme.accent, [role.Highlight, role.Accent]),
        (theme.muted, [role.PlaceholderText]),
        (theme.sunken, [role.AlternateBase]),
    ):
        for palette_role in roles:
            palette.setColor(palette_role, colour(name))
    for palette_role in text_roles:
        palette.setColor(QPalette.ColorGroup.Disabled, palette_role, colour(theme.contour))
    return palette


def _text(theme: Theme) -> str:
    families = ", ".join(f'"{family}"' for family in FAMILIES)
    label_roles = "".join(
        f'QLabel[role="{role}"]:enabled {{ color: {getattr(theme, role)}; }}' for role in get_args(TextRole)
    )
    return f"""
        QWidget {{ color: {theme.text}; font-family: {families}; }}
        QWidget:disabled {{ color: {theme.contour}; }}
        /* Our own widgets set their font size, and a rule here would override it. */
        QMenuBar, QMenu, QToolTip, QMessageBox QLabel, QFileDialog QWidget, QDialog QAbstractButton,
        QLineEdit, QSpinBox, QPlainTextEdit, QTextEdit, QDialog QAbstractItemView, QListView {{
            font-size: {BODY}px;
        }}
        {label_roles}
    """


def _windows(theme: Theme) -> str:
    return f"""
        QMainWindow, QDialog, QMenuBar {{ background: {theme.window}; }}
        QMenuBar::item {{ padding: 6px 10px; border-radius: 5px; background: transparent; }}
        QMenuBar::item:selected {{ background: {theme.border}; }}
        QMenu {{ background: {theme.panel}; border: 1px solid {theme.border}; padding: 4px; }}
        QMenu::item {{ padding: 5px 22px 5px 10px; border-radius: 4px; }}
        QMenu::item:selected {{ background: {theme.sunken}; }}
        QMenu::separator {{ height: 1px; background: {theme.border}; margin: 4px 6px; }}
        QToolTip {{ background: {theme.panel}; border: 1px solid {theme.border}; padding: 4px; }}
        QFrame[look="notice"] {{
            background: {theme.notice}; border: 1px solid {theme.highlight}; border-radius: 9px;
        }}
        QFrame[look="inactive"] {{ border: 1px solid transparent; }}
        QFrame[look="active"] {{
            background: {theme.sunken}; border: 1px solid {theme.constraint}; border-radius: 7px;
        }}
    """


def _fields(theme: Theme) -> str:
    return f"""
        QLineEdit, QSpinBox, QPlainTextEdit, QTextEdit, QComboBox {{
            background: {theme.panel}; border: 1px solid {theme.border}; border-radius: 5px; padding: 2px 5px;
            selection-background-color: {theme.accent}; selection-color: {theme.panel};
        }}
        QLineEdit:focus, QSpinBox:focus, QPlainTextEdit:focus, QComboBox:focus, QComboBox:hover {{
            border-color: {theme.accent};
        }}
        NumberField {{ padding: 2px 2px 2px 0; }}
        ComboBox {{ combobox-popup: 0; padding: 0 0 0 6px; placeholder-text-color: {theme.text}; }}
        ComboBox::drop-down {{ border: none; width: 20px; }}
        ComboBox QAbstractItemView::item {{ min-height: 24px; }}
    """


def _buttons(theme: Theme) -> str:
    # `selection-color` reaches the palette, where a checked button finds the colour for its icon.
    return f"""
        QPushButton {{
            background: {theme.panel}; border: 1px solid {theme.border}; border-radius: 6px;
            padding: 5px 14px; outline: none;
        }}
        QPushButton:hover {{ background: {theme.sunken}; }}
        QPushButton:default:enabled {{ background: {theme.accent}; color: {theme.panel}; }}
        Button {{ background: transparent; padding: 0 8px; selection-color: {theme.panel}; }}
        Button[iconBesideText="true"] {{ padding-left: {ICON_BUTTON_WIDTH - 4}px; }}
        Button:flat {{ border-color: transparent; }}
        Button:flat:hover:!checked, QPushButton:pressed {{ background: {theme.border}; }}
        QPushButton:focus {{ border-color: {theme.accent}; }}
        QPushButton#lessons {{ border-color: {theme.accent}; }}
        Button:checked {{ background: {theme.accent}; border-color: {theme.accent}; color: {theme.panel}; }}
        Button:checked:focus {{ border: 2px solid {theme.highlight}; padding: 0; }}
        Button[iconBesideText="true"]:checked:focus {{ padding-left: {ICON_BUTTON_WIDTH - 5}px; }}
        Button[look="swatch"] {{ text-align: left; padding-left: {ICON_BUTTON_WIDTH}px; }}
        Button[look="swatch"]:checked {{
            background: {theme.panel}; color: {theme.text}; padding-left: {ICON_BUTTON_WIDTH}px;
        }}
        SegmentedControl {{ background: {theme.sunken}; border-radius: 6px; }}
        SegmentedControl[stretch="true"] Button {{ padding: 0; }}
        CheckBox {{ spacing: 6px; outline: none; selection-color: {theme.panel}; }}
        CheckBox::indicator {{
            width: {CHECK_BOX_SIDE - 2}px; height: {CHECK_BOX_SIDE - 2}px;
            background: {theme.panel}; border: 1px solid {theme.contour}; border-radius: 4px;
        }}
        QListWidget::indicator:unchecked {{ border: 1px solid {theme.contour}; border-radius: 2px; }}
        CheckBox::indicator:checked {{ background: {theme.accent}; }}
        CheckBox::indicator:checked:disabled {{ background: {theme.contour}; }}
        CheckBox::indicator:hover, CheckBox::indicator:checked:enabled {{ border-color: {theme.accent}; }}
        CheckBox::indicator:focus:enabled {{ border-color: {theme.highlight}; }}
        /* The icons on these buttons are black in both themes. */
        QFileDialog QToolButton {{ background: {Theme.border}; border-radius: 5px; padding: 3px; }}
        QFileDialog QToolButton:hover, QFileDialog QToolButton:checked {{ background: {Theme.contour}; }}
    """


def _sliders(theme: Theme) -> str:
    sheet = f"""
        Slider::groove {{ height: 4px; border-radius: 2px; background: {theme.border}; }}
        Slider::sub-page {{ border-radius: 2px; background: {theme.contour}; }}
        Slider::handle {{
            width: {SLIDER_HANDLE_WIDTH - 4}px; margin: -5px 0; border-radius: {SLIDER_HANDLE_WIDTH // 2}px;
            background: {theme.contour}; border: 2px solid {theme.contour};
        }}
    """
    for role in get_args(SliderRole):
        strong = getattr(theme, role)
        pale = blend(theme.panel, strong, 0.4).name()
        solid = f'Slider[role="{role}"][hollow="false"]'
        hollow = f'Slider[role="{role}"][hollow="true"]'
        sheet += f"""
            {solid}::sub-page:enabled {{ background: {strong}; }}
            {solid}::handle:enabled {{ background: {strong}; border-color: {strong}; }}
            {solid}::handle:enabled:focus {{ border-color: {pale}; }}
            {hollow}::handle:enabled {{ background: {theme.panel}; border-color: {strong}; }}
            {hollow}::handle:enabled:focus {{ background: {pale}; }}
        """
    return sheet + 'Slider[signed="true"]::sub-page { background: transparent; }'


def _tabs(theme: Theme) -> str:
    return f"""
        QSplitter::handle {{ background: transparent; image: none; }}
        QSplitter::handle:pressed {{ background: {theme.border}; }}
        TabBar {{ outline: none; }}
        TabBar::tab {{
            color: {theme.muted}; background: transparent; padding: 0; margin: 0;
            border: none; border-bottom: 2px solid {theme.grid};
        }}
        TabBar::tab:hover {{ color: {theme.text}; border-color: {theme.contour}; }}
        TabBar::tab:selected {{
            color: {theme.text}; border-color: {theme.accent};
            font-size: {TAB_TITLE}px; font-weight: bold;
        }}
        TabBar::tab:only-one {{ border-color: transparent; }}
        TabBar::tab:selected:focus {{ background: {theme.sunken}; border-color: {theme.highlight}; }}
    """


def _item_views(theme: Theme) -> str:
    return f"""
        QAbstractItemView {{
            background: {theme.panel}; border: 1px solid {theme.border}; outline: none;
            selection-background-color: {theme.accent}; selection-color: {theme.panel};
        }}
        QHeaderView, QHeaderView::section {{ background: {theme.sunken}; border: none; }}
        QHeaderView::section {{ padding: 3px 6px; }}
        QTableCornerButton::section {{ background: {theme.sunken}; border: none; }}
        TextTable {{ border: none; }}
        TextTable::item:focus {{ background: {theme.border}; }}
        TextTable QHeaderView {{ background: {theme.panel}; }}
        TextTable QHeaderView::section {{ background: {theme.panel}; color: {theme.muted}; padding: 0 3px; }}
        QScrollBar {{ background: {theme.sunken}; border: none; border-radius: 4px; }}
        QScrollBar:vertical {{ width: 9px; }}
        QScrollBar:horizontal {{ height: 9px; }}
        QScrollBar::handle {{ background: {theme.contour}; border-radius: 4px; }}
        QScrollBar::handle:vertical {{ min-height: 24px; }}
        QScrollBar::handle:horizontal {{ min-width: 24px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
