"""Large problems for trees and ensembles."""

from problems import large
from samples import classes, line, points


@large("adaboost", "alphas", "training_error")
def many_stumps(rng):
    return classes(rng, 100, 20, spread=0.3) | {"rounds": 30}


@large("best-threshold")
def many_values(rng):
    return {"x": points(rng, 100), "y": rng.integers(20, size=100)}


@large("decision-tree")
@large("split-gain")
def many_categories(rng):
    return {"X": rng.choice(["low", "mid", "high"], (140, 40)), "y": rng.integers(3, size=140)}


@large("decision-tree")
def many_numeric_features(rng):
    return classes(rng, 100, 20, 3, spread=0.3)


@large("ensemble-vote", "accuracy", "variance")
def many_members(rng):
    return {"accuracies": rng.uniform(0.5, 0.8, 51).round(2), "variances": 4, "correlation": 0.2}


@large("gradient-boosting")
def many_rounds(rng):
    return line(rng, 60, 20) | {"rounds": 20, "learning_rate": 0.1, "max_depth": 2}


@large("regression-tree")
def many_rows_and_features(rng):
    return line(rng, 80, 20)


@large("impurity", "entropy", "gini")
def many_nodes_and_classes(rng):
    return {"class_counts": rng.integers(50, size=(30, 30))}


@large("decision-tree", "predicted")
def class_of_a_query(rng):
    return classes(rng, 100, 20, 3, spread=0.3) | {"query": rng.normal(size=20).round(3)}


@large("decision-tree", "training_accuracy")
def accuracy_of_a_deep_tree(rng):
    return classes(rng, 100, 20, 3, spread=0.3)


@large("regression-tree", "prediction")
def value_at_a_query(rng):
    return line(rng, 80, 20) | {"query": rng.normal(size=20).round(3)}
