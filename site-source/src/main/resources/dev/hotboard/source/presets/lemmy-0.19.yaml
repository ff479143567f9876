# From crates/db_schema/src/schema.rs and the post listing of Lemmy 0.19.20.
name: Lemmy
version: "0.19.20"
mark: ap_id
articles:
  table: post
  id: id
  title: name
  board: community_id
  writer: creator_id
  createdAt: published
  where: {deleted: false, removed: false, nsfw: false}
signals:
  - {signal: likes, table: post_like, article: post_id, user: person_id, at: published, where: {score: 1}}
  - {signal: downvotes, table: post_like, article: post_id, user: person_id, at: published, where: {score: -1}}
  - {signal: comments, table: comment, article: post_id, user: creator_id, at: published, where: {deleted: false, removed: false}}
address: SELECT s.actor_id FROM ${site} s JOIN ${local_site} l ON l.site_id = s.id
path: /post/{id}
restriction: A post's row does not say whether its community is local-only, hidden, NSFW or removed, or the instance private.
publicBoards: |
  SELECT id, name FROM ${community}
  WHERE visibility = 'Public' AND NOT (hidden OR nsfw OR deleted OR removed)
    AND NOT EXISTS (SELECT 1 FROM ${local_site} WHERE private_instance)
  ORDER BY id
