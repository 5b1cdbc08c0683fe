"""The two ways to start the processes that share work. `examgen.parallel` chooses between them."""
