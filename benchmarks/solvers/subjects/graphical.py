"""Large problems for the solvers of graphical models."""

from itertools import pairwise

from problems import large

NODES = [f"X{number}" for number in range(1, 51)]


def parents(rng, nodes=NODES):
    """Returns a network in which each node has up to two parents among the five before it."""
    earlier = {node: nodes[max(place - 5, 0) : place] for place, node in enumerate(nodes)}
    return {node: rng.permutation(choices)[:2].tolist() for node, choices in earlier.items()}


def query(rng):
    graph = parents(rng)
    tables = {node: rng.integers(1, 10, size=2 ** len(above)) / 10 for node, above in graph.items()}
    return {"parents": graph, "tables": tables, "evidence": {"X50": 1, "X31": 0}, "query": "X20"}


@large("bayes-net-size")
def fifty_tables(rng):
    return {"parents": parents(rng), "states": {node: rng.integers(2, 6) for node in NODES}}


@large("bayes-net-query")
def fifty_nodes(rng):
    return query(rng)


@large("variable-elimination")
def fifty_factors(rng):
    return query(rng)


@large("d-separation", "independent", "markov_blanket")
def distant_pair(rng):
    return {"parents": parents(rng), "pair": ["X5", "X45"], "observed": NODES[20:23]}


@large("d-separation", "smallest_separators")
def separators(rng):
    return {"parents": parents(rng), "pair": ["X5", "X45"]}


@large("d-separation")
def new_order(rng):
    return {"parents": parents(rng, NODES[:30]), "new_order": rng.permutation(NODES[:30])}


@large("gaussian-network", "mean", "covariance")
def forty_nodes(rng):
    def node(above):
        return {"offset": 1, "variance": 2, "parents": {each: round(rng.normal(), 1) for each in above}}

    return {"nodes": {name: node(above) for name, above in parents(rng, NODES[:40]).items()}}


@large("joint-table", "marginals", "mutual_information", "p_value")
def thirty_values(rng):
    return {"table": rng.integers(50, size=(30, 30))}


@large("joint-table", "probability")
def twenty_variables(rng):
    return {"rows": rng.integers(2, size=(100, 20)), "event": {"X1": 1}, "evidence": {"X2": 0}}


@large("markov-random-field", "partition_function", "probability", "most_probable")
def chain_of_forty(rng):
    factors = [{"nodes": pair, "table": rng.integers(1, 30, size=(2, 2))} for pair in pairwise(NODES[:40])]
    return {"factors": factors, "event": {"X1": 1}, "evidence": {"X5": 0}}


@large("markov-random-field", "partition_function", "marginals")
def ising_grid(rng):
    rows = [NODES[start : start + 7] for start in range(0, 49, 7)]
    edges = [edge for line in (*rows, *zip(*rows, strict=True)) for edge in pairwise(line)]
    fields = {node: rng.integers(1, 5, size=2) for node in NODES[:49]}
    return {"edges": edges, "edge_potential": [[2, 1], [1, 2]], "node_potentials": fields}
