title: Predicting one letter and then two
difficulty: medium
minutes: 16
solver: dirichlet-multinomial
worked: false
given:
  categories: 27
draw:
  total: 10 * integer(12, 30)
  alpha: integer(2, 6)
  letters: sample(["a", "e", "i", "n", "o", "r", "s", "t"], 3)
  counts: dict(zip(letters, round(total * uniform(0.05, 0.13, decimals=2, size=3, distinct=True))))
  query: letters[1:]
steps:
  single: (counts[letters[0]] + alpha) / (total + categories * alpha)
  twice: single * (counts[letters[0]] + alpha + 1) / (total + categories * alpha + 1)
text: |
  Given their probabilities $\theta$, the characters of a text are independent draws from $K = 27$ symbols: the 26 letters and
  the space. The prior on $\theta$ is Dirichlet with the parameter $\alpha = << alpha >>$ for every symbol. The data $D$ are
  $N = << total >>$ characters, and $N_k$ of them are symbol $k$. Three of the counts are:

  << table({"Letter $k$": letters, "$N_k$": list(counts.values())}, across=True) >>
parts:
  - type: open
    text: Derive the posterior of $\theta$, and from it the probability that the next character is $k$, in terms of $N_k$, $N$, $K$ and $\alpha$.
    lines: 6
    solution: |
      Each occurrence of symbol $k$ puts one factor $\theta_k$ into the likelihood. By Bayes' rule, the posterior is proportional to prior times likelihood:

      $$p(\theta \mid D) \propto \prod_k \theta_k^{\alpha - 1} \cdot \prod_k \theta_k^{N_k} = \prod_k \theta_k^{N_k + \alpha - 1}.$$

      This has the form of a Dirichlet density. If we knew $\theta$, the next character would be $k$ with the probability $\theta_k$. We do not, so we average
      $\theta_k$ over the posterior. The mean of a Dirichlet is its parameter divided by the sum of all parameters:

      $$P(k \mid D) = \int \theta_k \, p(\theta \mid D) \, d\theta = \frac{N_k + \alpha}{\sum_j (N_j + \alpha)} = \frac{N_k + \alpha}{N + K\alpha}.$$
    model_answer: |
      The posterior is Dirichlet with the parameters $N_k + \alpha$, and $P(k \mid D) = (N_k + \alpha) / (N + K\alpha)$.
    rubric:
      - {points: 1, text: 'The Dirichlet posterior with the parameters $N_k + \alpha$'}
      - {points: 1, text: 'The predictive is the posterior mean, $(N_k + \alpha) / (N + K\alpha)$'}
  - type: numeric
    text: What is the probability that the next character is “<< letters[0] >>”?
    answer: single
    solution: |
      All 27 symbols add their $\alpha$ to the denominator, not only the three in the table:

      $$\frac{<< counts[letters[0]] >> + << alpha >>}{<< total >> + 27 \cdot << alpha >>} = << single >>.$$
  - type: open
    text: Derive the probability that the next two characters are $j$ and then $k$, for $j \ne k$. Are they independent given $D$? Give a reason.
    lines: 6
    solution: |
      By the chain rule, $P(j, k \mid D) = P(j \mid D) \, P(k \mid D, j)$. In the second factor, the first character has joined the data. That raises $N$ by 1, and
      leaves $N_k$ as it is, since $j \ne k$. The second factor is therefore smaller than $P(k \mid D)$, which it would equal under independence.
    model_answer: |
      $P(j, k \mid D) = \frac{N_j + \alpha}{N + K\alpha} \cdot \frac{N_k + \alpha}{N + 1 + K\alpha}$. They are not independent given $D$, since the first tells us something about $\theta$.
    rubric:
      - {points: 1, text: 'The chain rule, with the second denominator larger by one'}
      - {points: 1, text: 'They are not independent given $D$, with the reason'}
  - type: numeric
    text: What is the probability that the next two characters are “<< query[0] >>” and then “<< query[1] >>”?
    answer: probability
    solution: |
      Put in the two counts, with $N + K\alpha = << denominators[0] >>$:

      $$\frac{<< seen[0] >> + << alpha >>}{<< denominators[0] >>} \cdot \frac{<< seen[1] >> + << alpha >>}{<< denominators[1] >>} = << probability >>.$$
  - type: numeric
    text: What is the probability that the next two characters are both “<< letters[0] >>”?
    answer: twice
    solution: |
      The first “<< letters[0] >>” raises its own count as well as $N$:

      $$\frac{<< counts[letters[0]] >> + << alpha >>}{<< denominators[0] >>} \cdot \frac{<< counts[letters[0]] + 1 >> + << alpha >>}{<< denominators[1] >>} = << twice >>.$$
