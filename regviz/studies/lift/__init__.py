"""The feature lift: separability, the 3D picture and weights set by hand."""
