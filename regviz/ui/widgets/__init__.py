"""Controls that know nothing of regularization."""
