"""The two ways to start the processes that share work. `examgen.parallel` chooses between them."""

ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"}
"""Keeps numpy and Typst from starting threads for the cores that other workers are using."""
