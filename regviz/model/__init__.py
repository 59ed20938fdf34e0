"""SolverModel, its workers and its undo commands: Qt, but no widgets."""
