title: Language models
difficulty: medium
minutes: 2
text: A language model gives a probability to each next token, given the tokens before it. Which statement is true?
options:
  - about: perplexity
    correct: true
    text: On the same tokens, a lower perplexity means a higher probability of the text.
    why: Perplexity is $P^{-1/N}$.
  - about: perplexity
    correct: false
    text: On the same tokens, a higher perplexity means a lower cross-entropy of the text.
    why: Perplexity is the exponential of the cross-entropy, so they rise together.
  - about: uniform
    correct: true
    text: A uniform model over $V$ tokens always has perplexity $V$.
    why: Every token has probability $1/V$.
  - about: uniform
    correct: false
    text: No model over $V$ tokens can have a perplexity above $V$.
    why: A model that gives the true tokens less than $1/V$ does.
  - about: zero
    correct: true
    text: Without smoothing, one unseen bigram gives a sentence probability zero.
    why: The probability is a product.
  - about: zero
    correct: false
    text: Add-one smoothing raises the probability of every bigram, seen or not.
    why: The total stays 1, so what unseen bigrams gain is taken from seen ones.
  - about: markov
    correct: true
    text: A trigram model conditions on the two previous tokens.
    why: The predicted token is the third.
  - about: markov
    correct: false
    text: A trigram model conditions on the three previous tokens.
    why: The three include the predicted token, so it conditions on two.
  - about: greedy
    correct: true
    text: Greedy decoding can miss the most probable sequence.
    why: The best first token may have only poor continuations.
  - about: greedy
    correct: false
    text: Beam search of width 2 is sure to find the most probable sequence.
    why: It may drop a prefix whose continuation would have been best.
  - about: temperature
    correct: true
    text: A lower temperature makes the likeliest token more likely to be drawn.
    why: Dividing the logits by a small number widens their gaps.
  - about: temperature
    correct: false
    text: A lower temperature can change which of the tokens is the likeliest.
    why: Dividing the logits by a positive number keeps their order.
  - about: order
    correct: true
    text: A longer n-gram usually leaves more of the test n-grams unseen.
    why: The number of possible n-grams grows exponentially.
  - about: order
    correct: false
    text: A unigram model usually prefers a sentence to its words in reverse.
    why: It ignores order, so both get the same probability.
  - about: labels
    correct: true
    text: Plain text is enough to train the model, with no labels added.
    why: Each next token is the target.
  - about: labels
    correct: false
    text: Perplexities per token can be compared directly across tokenisers.
    why: Different tokenisers divide the same text into different numbers of tokens.
