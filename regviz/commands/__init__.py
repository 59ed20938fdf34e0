"""The subcommands. Each has `add_arguments(parser)` and `run(arguments)`, which returns the exit status."""
