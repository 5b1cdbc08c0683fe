"""The functions with which question text and solutions ask for a figure."""

from collections.abc import Callable

from examgen.randomizer.figures.arguments import FigureError
from examgen.randomizer.figures.cells import grid_world, heat_map
from examgen.randomizer.figures.dendrograms import dendrogram
from examgen.randomizer.figures.diagrams import graph_diagram, network_diagram, tree_diagram
from examgen.randomizer.figures.fields import boundary_plot, contour_plot
from examgen.randomizer.figures.images import image_figure
from examgen.randomizer.figures.plots import density_plot, empty_axes, plot, pr_plot, roc_plot, scatter_plot
from examgen.randomizer.figures.states import state_diagram
from examgen.record.figures import Figure

__all__ = ["FIGURES", "FigureError", "image_figure"]

FIGURES: dict[str, Callable[..., Figure]] = {
    "plot": plot,
    "roc_plot": roc_plot,
    "pr_plot": pr_plot,
    "empty_axes": empty_axes,
    "density_plot": density_plot,
    "scatter_plot": scatter_plot,
    "boundary_plot": boundary_plot,
    "contour_plot": contour_plot,
    "dendrogram": dendrogram,
    "heat_map": heat_map,
    "grid_world": grid_world,
    "graph_diagram": graph_diagram,
    "state_diagram": state_diagram,
    "network_diagram": network_diagram,
    "tree_diagram": tree_diagram,
}
