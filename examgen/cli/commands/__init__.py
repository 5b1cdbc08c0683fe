"""One file a command: it reads the arguments, calls a workflow and shows the result."""
