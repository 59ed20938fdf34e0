"""The controls that every workspace shares: the data, the model and the penalty."""
