"""Panels about the feature lift: its terms, and the lifted points in 3D."""
