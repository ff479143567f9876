# The front page of Hacker News, from frontpage-rank in news.arc. That subtracts the writer's own point, which is never
# counted here. Its penalties, such as those for a story without a link or with more comments than points, are left out,
# and so are articles without a vote or older than a week.
signals:
  likes: {perUser: 1, writer: false}
rankings:
  front-page:
    title: Front page
    score: pow(likes, 0.8) / pow(age + 2, 1.8)
    articles: P7D
    size: 300
