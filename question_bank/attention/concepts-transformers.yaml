title: Transformers
difficulty: medium
minutes: 2
text: Consider a standard transformer with full attention, on a sequence of $n$ tokens. Which statement is true?
options:
  - about: cost
    correct: true
    text: Doubling $n$ gives four times as many self-attention scores.
    why: There is one for each pair of tokens.
  - about: cost
    correct: false
    text: Doubling $n$ gives four times as many weights to learn in attention.
    why: The projections do not depend on $n$. It is the scores that grow as $n^2$.
  - about: position
    correct: true
    text: With no positions and no mask, shuffling the tokens only shuffles the outputs.
    why: Self-attention by itself ignores order.
  - about: position
    correct: false
    text: With no positions and no mask, nearer tokens still tend to get larger weights.
    why: Nothing then tells the layer which tokens are near.
  - about: causal
    correct: true
    text: A causal mask keeps each token from attending to later tokens.
    why: Otherwise it could see the token that it must predict.
  - about: causal
    correct: false
    text: A causal mask keeps each token from attending to earlier tokens.
    why: It hides the later ones. The earlier ones are the context.
  - about: parallel
    correct: true
    text: In training, a decoder can process all target positions at once.
    why: The true tokens are known, and the mask hides the later ones.
  - about: parallel
    correct: false
    text: In sampling, a decoder can draw all the new tokens at once.
    why: Each token is conditioned on those drawn before it.
  - about: forward
    correct: true
    text: The feed-forward block treats each position separately.
    why: One small network is applied to every token.
  - about: forward
    correct: false
    text: The feed-forward block has its own weights for each position.
    why: The same weights are applied at every position.
  - about: heads
    correct: true
    text: At a fixed model width, more heads usually means narrower heads.
    why: Each of $h$ heads gets the width $d/h$.
  - about: heads
    correct: false
    text: The heads of a layer usually share their query projection.
    why: Each has its own, so that they can attend to different things.
  - about: cross
    correct: true
    text: In cross-attention, the queries come from the decoder.
    why: The encoder supplies the keys and values.
  - about: cross
    correct: false
    text: In cross-attention, the values come from the decoder.
    why: The decoder supplies the queries, and the encoder the keys and values.
  - about: path
    correct: true
    text: One encoder layer can link the first token directly to the last.
    why: Every token attends to every other.
  - about: path
    correct: false
    text: Linking the first token to the last takes at least $n - 1$ layers.
    why: One layer is enough, since every token attends to every other.
