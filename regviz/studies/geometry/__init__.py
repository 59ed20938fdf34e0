"""The constraint region and the contours of the loss, in a plane of weights."""
