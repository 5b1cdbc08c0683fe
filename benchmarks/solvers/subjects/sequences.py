"""Large problems for the solvers of sequences and texts."""

from problems import large

WORDS = [f"w{number}" for number in range(60)]


def text(rng, length):
    return " ".join(rng.choice(WORDS, size=length))


def distributions(rng, count, size):
    """Returns rows of positive hundredths that sum to 1."""
    return (1 + rng.multinomial(100 - size, [1 / size] * size, size=count)) / 100


def hmm(rng, states, times):
    return {
        "states": [f"s{number}" for number in range(states)],
        "symbols": WORDS[:10],
        "start": distributions(rng, 1, states)[0],
        "transition": distributions(rng, states, states),
        "emission": distributions(rng, states, 10),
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
    return {"transition": distributions(rng, 40, 40), "start": 0, "n_steps": 30, "targets": 3}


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
    grammar = [
        "S -> NP VP [1]",
        "VP -> V NP [0.7] | VP PP [0.3]",
        "NP -> NP PP [0.2] | we [0.4] | fish [0.3] | nets [0.1]",
        "PP -> P NP [1]",
        "V -> catch [1]",
        "P -> with [1]",
    ]
    phrases = [f"with {noun}" for noun in rng.choice(["fish", "nets"], size=24)]
    return {"grammar": grammar, "sentence": " ".join(["we catch fish", *phrases])}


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
