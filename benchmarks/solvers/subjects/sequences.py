"""Large problems for the solvers of sequences and texts."""

from problems import large
from samples import shares

from examgen.solvers.sequences.cky import Cky

WORDS = [f"w{number}" for number in range(60)]


def text(rng, length):
    return " ".join(rng.choice(WORDS, size=length))


def hmm(rng, states, times):
    return {
        "states": [f"s{number}" for number in range(states)],
        "symbols": WORDS[:10],
        "start": shares(rng, states),
        "transition": shares(rng, states, states),
        "emission": shares(rng, states, 10),
        "observations": rng.choice(WORDS[:10], size=times),
    }


@large("hmm", "likelihood", "viterbi_path", "smoothed")
def forty_observations(rng):
    return hmm(rng, 3, 40)


@large("hmm", "likelihood", "viterbi_path", "next_transition")
def thirty_states(rng):
    return hmm(rng, 30, 40)


@large("markov-chain", "stationary", "distribution", "hitting_times")
def forty_states(rng):
    return {"transition": shares(rng, 40, 40), "start": 0, "n_steps": 30, "targets": 3}


@large("markov-chain")
def fifty_pages(rng):
    return {"links": {page: rng.choice(WORDS[:50], size=3) for page in WORDS[:50]}, "damping": 0.85}


@large("ngram", "perplexity")
def fifty_sentences(rng):
    documents = [text(rng, 10) for _ in range(50)]
    return {"documents": documents, "sentence": text(rng, 50), "order": 3, "discount": 0.75}


@large("bleu")
def eighty_words(rng):
    return {"candidate": text(rng, 80), "references": [text(rng, 85) for _ in range(10)], "order": 2}


@large("cky", "parse_count", "sentence_probability", "best_tree")
def fifty_words(rng):
    phrases = [f"with {noun}" for noun in rng.choice(["fish", "nets"], size=24)]
    return Cky.example | {"sentence": " ".join(["we catch fish", *phrases])}


def projective_heads(rng, first, last, head):
    if first > last:
        return []
    root = int(rng.integers(first, last + 1))
    return [*projective_heads(rng, first, root - 1, root), head, *projective_heads(rng, root + 1, last, root)]


@large("dependency-parse")
def sixty_words(rng):
    return {"sentence": text(rng, 60), "heads": projective_heads(rng, 1, 60, 0)}


@large("edit-distance", "distance", "alignment")
def eighty_letters(rng):
    source, target = ("".join(rng.choice(list("ACGT"), size=80)) for _ in range(2))
    return {"source": source, "target": target}


@large("ppmi")
def sixty_contexts(rng):
    return {"documents": [text(rng, 10) for _ in range(40)], "window": 2}


@large("tf-idf", "weights", "scores")
def forty_documents(rng):
    return {"documents": [text(rng, 20) for _ in range(40)], "query": text(rng, 3)}


@large("sequential-patterns")
def fifty_sequences(rng):
    return {"sequences": [rng.choice(list("abcdefg"), size=(5, 2)) for _ in range(50)], "min_support": 0.3}
