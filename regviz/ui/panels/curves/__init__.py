"""The panels that need a curve: bases, nested hypothesis sets and beliefs."""
