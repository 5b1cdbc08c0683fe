title: Deriving a Bayesian spam filter
difficulty: hard
minutes: 25
solver: bernoulli-naive-bayes
worked: false
given:
  pseudocount: 1
draw:
  spam: integer(6, 14)
  ham: integer(15, 24)
  y: '["spam"] * spam + ["ham"] * ham'
  X: bernoulli([[0.7, 0.5, 0.2]] * spam + [[0.2, 0.3, 0.5]] * ham)
  query: shuffle([0, 1, integer(0, 1)])
require:
  - 0.1 < posterior["spam"] < 0.9
  - abs(log(likelihood["spam"] / likelihood["ham"])) > 0.25
text: |
  A mail filter describes a message by $x = (x_1, x_2, x_3)$, where $x_j = 1$ if it contains word $j$ and $x_j = 0$
  otherwise. Its class $y$ is spam or ham. Of the $n_c$ training messages of class $c$, $n_{cj}$ contain word $j$:

  | Class $c$ | $n_c$ | $n_{c1}$ | $n_{c2}$ | $n_{c3}$ |
  | :-: | :-: | :-: | :-: | :-: |
  <% for c in ["spam", "ham"] %>
  | << c >> | << class_counts[c] >> | << counts[c][0] >> | << counts[c][1] >> | << counts[c][2] >> |
  <% endfor %>

  The filter estimates $\theta_{cj} = P(x_j = 1 \mid y = c)$ by $(n_{cj} + 1) / (n_c + 2)$, and $P(y = c)$ by the class's share of the messages.
parts:
  - type: open
    text: Under which assumptions is $(n_{cj} + 1) / (n_c + 2)$ the posterior mean of $\theta_{cj}$? Derive it.
    lines: 7
    solution: |
      Assume that within a class, word $j$ occurs with the probability $\theta = \theta_{cj}$, independently from message to message. Assume also that the
      $\theta_{cj}$ have independent uniform priors. The prior density is then 1, and the posterior is proportional to the likelihood:

      $$p(\theta \mid D) \propto \theta^{n_{cj}} (1 - \theta)^{n_c - n_{cj}}.$$

      This is $\text{Beta}(a, b)$ with $a = n_{cj} + 1$ and $b = n_c - n_{cj} + 1$. Its mean is

      $$\frac{a}{a + b} = \frac{n_{cj} + 1}{n_c + 2}.$$
    model_answer: |
      With independent Bernoulli observations and independent uniform priors, the posterior is $\text{Beta}(n_{cj} + 1, n_c - n_{cj} + 1)$, which has that mean.
    rubric:
      - {points: 1, text: Independent Bernoulli observations and independent uniform priors}
      - {points: 1, text: The beta posterior and its mean}
  - type: open
    text: Every wrong decision costs 1 and every right one 0. Derive the decision rule with the least expected cost, in terms of $P(y \mid x)$.
    lines: 5
    solution: |
      Fix one $x$. Deciding $c$ costs 1 whenever the true class is another, so its expected cost is

      $$\sum_{y \ne c} P(y \mid x) = 1 - P(c \mid x).$$

      The overall cost is the average of this over $x$, so make it least at every $x$. It is least where $P(c \mid x)$ is largest.
    model_answer: |
      Choose the most probable class, $\hat y = \arg\max_c P(c \mid x)$.
    rubric:
      - {points: 1, text: 'The expected cost of a decision at $x$ is $1 - P(c \mid x)$'}
      - {points: 1, text: Minimising it at each $x$ gives the most probable class}
  - type: open
    text: Assume that the words are independent given the class. Rewrite your rule so that it uses only $P(y)$ and the $P(x_j \mid y)$, and justify each step.
    lines: 5
    solution: |
      Use Bayes' rule, and then the independence of the words:

      $$P(c \mid x) = \frac{P(c) \, P(x \mid c)}{P(x)} = \frac{P(c) \prod_j P(x_j \mid c)}{P(x)}.$$

      The denominator is the same for every class, so it does not change which class wins.
    model_answer: |
      $\hat y = \arg\max_c P(c) \prod_j P(x_j \mid c)$.
    rubric:
      - {points: 1, text: "Bayes' rule, with $P(x)$ dropped for a stated reason"}
      - {points: 1, text: The product over the words}
  - type: open
    text: |
      Do not plug in estimates. Instead integrate the $\theta_{cj}$ out against their posterior, under your assumptions
      above, to find $P(x \mid y = c, D)$ for a new message, where $D$ is the training set.
    lines: 8
    solution: |
      Average the probability of $x$ over the posterior. Both are products with one factor for each word, so the integral splits into one for each word:

      $$P(x \mid c, D) = \prod_j \int_0^1 \theta_{cj}^{x_j} (1 - \theta_{cj})^{1 - x_j} \, p(\theta_{cj} \mid D) \, d\theta_{cj}.$$

      If $x_j = 1$, the integral averages $\theta_{cj}$, and gives the posterior mean of the first part. If $x_j = 0$, it averages $1 - \theta_{cj}$, and gives 1 minus that mean.
    model_answer: |
      It is the same as plugging in the filter's estimates:

      $$P(x \mid c, D) = \prod_j \left(\frac{n_{cj} + 1}{n_c + 2}\right)^{x_j} \left(\frac{n_c - n_{cj} + 1}{n_c + 2}\right)^{1 - x_j}.$$
    rubric:
      - {points: 1, text: The integral splits into one for each word}
      - {points: 1, text: Each of them is a posterior mean}
      - {points: 1, text: 'The final product, with a factor for absent words too'}
  - type: numeric
    text: With the words independent given the class, what posterior probability of spam does the filter give to $x = << query >>$?
    answer: posterior["spam"]
    points: 2
    solution: |
      The estimates are $<< theta["spam"] >>$ for spam and $<< theta["ham"] >>$ for ham. A present word contributes
      $\theta_{cj}$ and an absent one $1 - \theta_{cj}$. Prior times likelihood is

      <% for c in ["spam", "ham"] %>
      - << c >>: $\frac{<< class_counts[c] >>}{<< spam + ham >>} \cdot << product_of(factors[c]) >> = << joint[c] >>$
      <% endfor %>

      so the posterior of spam is $<< joint["spam"] >> / << evidence >> = << posterior["spam"] >>$.
