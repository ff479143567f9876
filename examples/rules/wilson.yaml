# The lower bound of Wilson's score interval for the share of up-votes, which Reddit calls "best". It has Reddit's z of
# 1.281551565545, for 80% confidence; 1.642374415149 is its square. An article without an up-vote is left out.
signals:
  likes: {perUser: 1}
  downvotes: {perUser: 1}
rankings:
  best:
    title: Best
    score: >-
      (likes + 1.642374415149 / 2 - 1.281551565545 * sqrt(likes * downvotes / (likes + downvotes) + 1.642374415149 / 4))
      / (likes + downvotes + 1.642374415149)
    # Without an up-vote, rounding can leave a trace in place of 0.
    above: 1e-9
    size: 100
