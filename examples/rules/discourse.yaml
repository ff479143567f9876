# Discourse's "Top", from app/models/top_topic.rb with its default multipliers. Likes are those of the first post,
# reply_likes those of the others, and a topic's posts are its comments and the first post. Ten posts earn 10 points.
# Discourse rounds the likes per post down; this does not. Its further term for short topics always rounds to 0.
signals:
  reply_likes: {}
rankings:
  top-week: &top
    title: Top of the week
    score: >-
      2 * log10(max(views, 1)) + 0.5 * likes + min((likes + reply_likes) / (comments + 1), 3)
      + 10 * min(1, max(0, comments - 8)) + log10(comments + 1)
    articles: P7D
    size: 100
  top-month: {<<: *top, title: Top of the month, articles: P30D}
