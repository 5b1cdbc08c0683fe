title: Word embeddings
difficulty: medium
minutes: 2
text: Static word vectors are learned from a large corpus, as by word2vec. Which statement is true?
options:
  - about: context
    correct: true
    text: Words that occur in similar contexts tend to get similar vectors.
    why: They are trained to predict the same neighbours.
  - about: context
    correct: false
    text: Words that are spelled similarly are bound to get similar vectors.
    why: The model sees words as indices, and learns from their contexts.
  - about: opposites
    correct: true
    text: Opposites such as "hot" and "cold" often get similar vectors.
    why: They occur in much the same contexts.
  - about: opposites
    correct: false
    text: Opposites such as "hot" and "cold" usually get opposite vectors.
    why: They occur in much the same contexts, so their vectors are close.
  - about: senses
    correct: true
    text: A word with two meanings has only one vector for both.
    why: A static embedding is a table with one row for a word.
  - about: senses
    correct: false
    text: A word's vector is recomputed from the sentence around it.
    why: That is a contextual embedding. A static one is looked up.
  - about: skip-gram
    correct: true
    text: Skip-gram predicts the surrounding words from the centre word.
    why: CBOW does the reverse.
  - about: skip-gram
    correct: false
    text: CBOW predicts the surrounding words from the centre word.
    why: That is skip-gram. CBOW predicts the centre word.
  - about: negative
    correct: true
    text: Negative sampling avoids a sum over the whole vocabulary.
    why: It compares a real pair with a few random ones.
  - about: negative
    correct: false
    text: Negative sampling needs word pairs that people marked as unrelated.
    why: The negative words are drawn at random.
  - about: cosine
    correct: true
    text: Doubling a vector never changes its cosine with another.
    why: The cosine divides by both lengths.
  - about: cosine
    correct: false
    text: The cosine of two word vectors can never be negative.
    why: Learned vectors have entries of both signs, so it ranges from $-1$ to 1.
  - about: one-hot
    correct: true
    text: The one-hot vectors of any two different words are orthogonal.
    why: So they say nothing about similarity.
  - about: one-hot
    correct: false
    text: The one-hot vectors of two synonyms are closer than those of other words.
    why: All pairs of different one-hot vectors are equally far apart.
  - about: size
    correct: true
    text: The table of vectors grows in proportion to the vocabulary.
    why: It has one row for each word.
  - about: size
    correct: false
    text: Each vector needs one dimension for every word of the vocabulary.
    why: Its length is chosen freely, and is far smaller than the vocabulary.
