"""Running fits and studies away from the GUI thread.

`JobQueue` runs one call at a time on a thread or in a process (`workers`, `process`). `SolveQueue` uses one
to solve the scene, and `StudyQueue` uses another to advance each running `Study` by a step in turn.
"""
