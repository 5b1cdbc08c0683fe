"""An author's text: its Markdown and Jinja, the sandbox that runs it, and its macros."""
