"""Write, solve, print and grade randomized machine-learning exams."""

import lazy_loader

# `__init__.pyi` lists the API. Each name loads on first use, so that a command pays only for what it runs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
