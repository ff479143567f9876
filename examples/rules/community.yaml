# Two tabs that no one person can take over.
signals:
  likes: {perUser: 1, writer: false}
  commenters: {of: comments, perUser: 1, writer: false}
rankings:
  # Young articles by the people whom they drew in the last three hours.
  rising:
    title: Rising
    score: likes + commenters
    articles: P1D
    events: PT3H
    size: 25
    variety: {per: writer, max: 2}
  # By the number of people who have joined in, however much each of them wrote.
  most-discussed:
    title: Most discussed
    score: commenters
    articles: month
    size: 50
    by: [board, tag]
    variety: {per: board, max: 5}
