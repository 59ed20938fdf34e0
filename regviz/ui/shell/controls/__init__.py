"""The column of controls that stays in every workspace."""
