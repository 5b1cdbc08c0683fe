"""Blind guessing, written apart from the product's own audit."""

from collections import Counter, defaultdict
from types import SimpleNamespace

import numpy as np

from examgen import generate

CORE_TOPICS = ["gda", "conjugate-gamma", "poisson-posterior", "lwlr", "forward-prop", "roc-auc"]


def _cues(part):
    values = np.array([option.value for option in part.options], dtype=float)
    apart = np.abs(values[:, None] - values) + np.diag(np.full(len(values), np.inf))
    others = ~np.eye(len(values), dtype=bool)
    digits = [f"{abs(value):.12f}".rstrip("0").replace(".", "") for value in values]
    fineness = [len(each.rstrip("0")) - len(str(int(abs(v)))) for each, v in zip(digits, values, strict=True)]
    return {
        "rank": values.argsort().argsort(),
        "from the mean": np.abs(values - values.mean()) / np.ptp(values),
        "from its neighbour": apart.min(axis=1) / np.ptp(values),
        "complement": ((np.abs(values[:, None] + values - 1) < 0.0015) & others).any(axis=1),
        "reciprocal": ((np.abs(values[:, None] * values - 1) < 0.005) & others).any(axis=1),
        "fineness": np.array(fineness) - min(fineness),
        "value": values,
    }


def best_blind_rule(parts):
    scores = defaultdict(float)
    for part in parts:
        cues = {name: np.round(cue.astype(float), 10) for name, cue in _cues(part).items()}
        key = np.array([option.correct for option in part.options])
        rules = {f"letter {n}": np.arange(len(key)) == n for n in range(len(key))}
        rules |= {f"rank {n}": cues["rank"] == n for n in range(len(key))}
        for name, cue in cues.items():
            rules |= {f"least {name}": cue == cue.min(), f"most {name}": cue == cue.max()}
        for name, picked in rules.items():
            scores[name] += key[picked].mean() / len(parts)
    return max(scores.items(), key=lambda rule: rule[1])


def trained_guesser_score(training, testing):
    from sklearn.ensemble import HistGradientBoostingClassifier

    def features(parts):
        return np.concatenate([np.column_stack(list(_cues(part).values())) for part in parts])

    def keys(parts):
        return np.array([[option.correct for option in part.options] for part in parts])

    model = HistGradientBoostingClassifier(max_iter=40, random_state=0).fit(
        features(training), keys(training).ravel()
    )
    picks = model.predict_proba(features(testing))[:, 1].reshape(len(testing), -1).argmax(axis=1)
    return keys(testing)[np.arange(len(testing)), picks].mean()


def measure(ids, seed, draws=300):
    """The guessers' scores on those parts of the templates that have five numeric options."""
    parts = {}
    for id in ids:
        first = generate(id, seed=seed).variants[0].parts
        numeric = [n for n, part in enumerate(first) if sum(o.value is not None for o in part.options) == 5]
        papers = generate(id, n=draws, seed=seed).variants if numeric else ()
        for index in numeric:
            drawn = [paper.parts[index] for paper in papers]
            parts[id if len(first) == 1 else f"{id} {first[index].label}"] = drawn
    every = [part for each in parts.values() for part in each]
    halves = [[part for each in list(parts.values())[start::2] for part in each] for start in (0, 1)]
    return SimpleNamespace(
        overall=best_blind_rule(every)[1],
        by_template={name: best_blind_rule(each)[1] for name, each in parts.items()},
        trained=(trained_guesser_score(*halves) + trained_guesser_score(*halves[::-1])) / 2,
        by_mistakes=Counter(len(o.mistakes) for part in every for o in part.options if not o.correct),
        named=sum(bool(option.mistakes) for part in every for option in part.options) / len(every),
    )
