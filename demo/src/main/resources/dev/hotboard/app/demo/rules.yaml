# What the demo ranks beside the built-in lists, unless the site has rules of its own.
signals:
  downvotes: {}
  saves: {}
  # A hundred comments count as one, so the ring gains little here.
  commenters: {of: comments, perUser: 1, writer: false}
rankings:
  # Like the front page of Hacker News, but it ages in minutes, so that a short visit shows articles sinking.
  hot:
    title: Hot
    score: (likes - downvotes + commenters) / pow(age + 0.25, 1.5)
    articles: P7D
    size: 50
    by: [board, tag]
  most-saved:
    title: Most saved
    score: saves
    articles: month
    size: 50
    by: [board, tag, writer]
  # Many votes, evenly split. An article with votes on one side only scores 1.
  controversial:
    title: Controversial
    score: pow(likes + downvotes, min(likes, downvotes) / max(likes, downvotes))
    articles: P7D
