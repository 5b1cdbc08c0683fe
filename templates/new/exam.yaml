# An exam that works as it is. `examgen check` on this file tries all its questions, and
# `examgen make` prints papers: add `-n 30`, or `--roster class.csv` for one with each student's name.

title: Machine Learning, midterm
# course: ML 101
# date: 15 January
# duration: 90 minutes
# paper: letter         # a4 by default
# shuffle: true         # each paper gets its own order of questions
# answer_sheet: true    # a sheet that `examgen scan` reads

# scoring:
#   penalty: 1/4        # the share of its points that a wrong choice costs
#   grades: {A: 85, B: 70, C: 50, F: 0}

# `examgen list` shows the ids and topics.
questions:
  - gda/identity-covariance                       # from the bank
  - {question: lwlr/through-origin, points: 2}
  - {topic: hmm, count: 1}                        # each paper draws among like questions of the topic
  - {pool: [forward-prop/relu-regression, forward-prop/sigmoid-network]}
  # - question.yaml                               # your own, beside this file
