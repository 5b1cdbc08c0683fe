"""Large problems for the solvers of clustering, mixtures and projections."""

from problems import large


def points(rng, count, features=2):
    """Returns points around four centres."""
    centres = rng.normal(scale=4, size=(4, features))
    return (centres[rng.integers(4, size=count)] + rng.normal(size=(count, features))).round(1)


@large("kmeans")
def eighty_points(rng):
    X = points(rng, 80)
    return {"X": X, "initial_centers": X[:8]}


@large("kmeans")
def best_clustering_on_a_line(rng):
    return {"X": points(rng, 80, 1), "cluster_count": 4}


@large("kmeans", refused=True)
def best_clustering_in_the_plane(rng):
    return {"X": points(rng, 60), "cluster_count": 3}


@large("hierarchical-clustering", "heights", "members")
def average_linkage(rng):
    return {"X": points(rng, 80), "linkage": "average", "clusters": 4}


@large("hierarchical-clustering")
def many_equal_distances(rng):
    return {"X": rng.integers(30, size=(80, 2)), "norm": "l1"}


@large("dbscan")
def hundred_points(rng):
    return {"X": points(rng, 100), "eps": 1, "min_points": 4}


@large("silhouette", "silhouette", "davies_bouldin")
def eight_clusters(rng):
    return {"X": points(rng, 80), "assignments": rng.integers(8, size=80)}


@large("outlier-density", "relative_density", "lofs")
def twenty_neighbours(rng):
    return {"X": points(rng, 80), "k": 20}


@large("cluster-agreement", "adjusted_rand", "purity", "nmi")
def twenty_classes(rng):
    return {"labels": rng.integers(20, size=200), "assignments": rng.integers(30, size=200)}


@large("similarity", "l2", "cosine", "correlation")
def eighty_entries(rng):
    return {"x": rng.integers(9, size=80), "z": rng.integers(9, size=80)}


@large("kernel-density", "density", "densities")
def sixty_observations(rng):
    return {"X": points(rng, 60), "bandwidth": 0.5, "query": [0, 1], "leave_one_out": True}


@large("neighbourhood-size")
def hundred_dimensions(rng):
    return {"dimensions": 100, "fraction": 0.01, "shape": "ball"}


@large("mixture-em", "responsibilities", "next_means", "next_covariances")
def twenty_rounds(rng):
    X = points(rng, 60)
    return {"X": X, "means": X[:3], "variances": 4, "iterations": 20}


@large("em-coins")
def fifty_sets(rng):
    heads = rng.binomial(100, rng.choice([0.3, 0.7], size=50))
    return {"heads": heads, "tosses": 100, "initial_biases": [0.4, 0.5], "iterations": 10}


@large("association-rules", "frequent_itemsets", "rules")
def hundred_baskets(rng):
    return {"X": 1 * (rng.random((100, 50)) < 0.3), "min_support": 0.1, "min_confidence": 0.5}


@large("pca", "eigenvalues", "components")
def thirty_features(rng):
    return {"X": points(rng, 60, 30)}


@large("matrix-spectrum", "singular_values", "determinant", "real_parts")
def thirty_rows(rng):
    return {"matrix": rng.integers(-9, 10, size=(30, 30))}


@large("matrix-spectrum", "eigenvalues", "eigenvectors", "definiteness")
def symmetric_matrix(rng):
    half = rng.normal(size=(30, 30))
    return {"matrix": (half + half.T).round(1)}


@large("power-iteration", "vector", "estimate")
def thirty_rounds(rng):
    return {"matrix": rng.integers(9, size=(30, 30)), "iterations": 30}
