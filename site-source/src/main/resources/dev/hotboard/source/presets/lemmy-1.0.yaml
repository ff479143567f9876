# From crates/db_schema_file/src/schema.rs and the post listing of Lemmy 1.0.0-beta.1.
name: Lemmy
version: "1.0.0-beta.1"
mark: ap_id
articles:
  table: post
  id: id
  title: name
  board: community_id
  writer: creator_id
  createdAt: published_at
  where: {deleted: false, removed: false, nsfw: false, scheduled_publish_time_at: null, federation_pending: false}
tags: {table: post_community_tag, article: post_id, tag: community_tag_id, optional: true}
signals:
  - {signal: likes, table: post_actions, article: post_id, user: person_id, at: voted_at, where: {vote_is_upvote: true}}
  - {signal: downvotes, table: post_actions, article: post_id, user: person_id, at: voted_at, where: {vote_is_upvote: false}}
  - signal: comments
    table: comment
    article: post_id
    user: creator_id
    at: published_at
    where: {deleted: false, removed: false, federation_pending: false}
address: SELECT s.ap_id FROM ${site} s JOIN ${local_site} l ON l.site_id = s.id
path: /post/{id}
restriction: A post's row does not say whether its community is private, unlisted, NSFW or removed, or the instance private.
publicBoards: |
  SELECT id, name FROM ${community}
  WHERE visibility IN ('Public', 'LocalOnlyPublic') AND NOT (nsfw OR deleted OR removed OR local_removed)
    AND NOT EXISTS (SELECT 1 FROM ${local_site} WHERE private_instance)
  ORDER BY id
