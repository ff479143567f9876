# From the schema notes in Discourse's app/models. A post's type is 1 if regular, 2 and 3 for staff actions, 4 for a whisper.
name: Discourse
version: "3.3"
mark: archetype
articles:
  table: topics
  id: id
  title: title
  board: category_id
  writer: user_id
  createdAt: created_at
  where: {archetype: regular, visible: true, deleted_at: null}
signals:
  - {signal: likes, table: posts, article: topic_id, count: like_count, where: {post_number: 1, hidden: false, deleted_at: null}}
  - signal: reply_likes
    table: posts
    article: topic_id
    at: created_at
    count: like_count
    where: &reply {post_number: {not: 1}, post_type: 1, hidden: false, user_deleted: false, deleted_at: null}
  - {signal: comments, table: posts, article: topic_id, user: user_id, at: created_at, where: *reply}
  - {signal: views, table: topics, article: id, count: views}
# Discourse is told its host name outside the database, but notes its address for push notifications.
address: SELECT value FROM ${site_settings} WHERE name = 'vapid_base_url'
path: /t/{id}
notes:
  - Likes and views are Discourse's counters, so they count at the time of their post.
  - Tags are left out, because a row of topic_tags does not say whether its tag is for staff only.
restriction: A topic's row does not say whether its category is restricted or holds shared drafts, or the site needs a login.
publicBoards: |
  SELECT id, name FROM ${categories} c
  WHERE NOT read_restricted AND NOT EXISTS (SELECT 1 FROM ${site_settings} s
    WHERE (s.name = 'login_required' AND s.value = 't')
       OR (s.name = 'shared_drafts_category' AND s.value = c.id::text))
  ORDER BY id
