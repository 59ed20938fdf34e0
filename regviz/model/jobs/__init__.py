"""Running fits and studies away from the GUI thread: workers, and the queues that feed them."""
