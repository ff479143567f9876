# A forum with many sort tabs: nine rankings beside the four built-in ones, with every kind of window and list.
signals:
  downvotes: {}
  bookmarks: {perUser: 1}
  commenters: {of: comments, perUser: 1, writer: false}
rankings:
  best:
    score: likes - downvotes
    size: 250
    by: [board, tag, writer]
  best-of-month:
    score: likes + 3 * bookmarks - downvotes
    articles: month
    size: 50
  talked-about:
    score: commenters
    events: year
    size: 50
    variety: {per: writer, max: 2}
  front-page:
    score: log10(max(1, likes - downvotes)) + created / 45000
    size: 100
    by: [tag]
  disputed:
    score: min(likes, downvotes) * sqrt(likes + downvotes)
    size: 25
  most-read:
    score: views
    size: 30
    variety: {per: board, max: 3}
  hot:
    score: (likes - downvotes + 1) / pow(age + 2, 1.8)
    articles: P7D
    size: 100
  today:
    score: 2 * likes + 3 * commenters
    events: PT24H
    size: 25
  worth-keeping:
    score: 4 * bookmarks + likes
    halfLife: P2D
    above: 0.25
