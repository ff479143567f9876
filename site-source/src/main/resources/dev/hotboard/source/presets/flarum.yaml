# From the migrations and visibility rules of Flarum 1.8.7 and its bundled extensions. Group 2 is the guests.
name: Flarum
version: "1.8.7"
mark: first_post_id
articles:
  table: discussions
  id: id
  title: title
  writer: user_id
  createdAt: created_at
  where: {is_private: false, hidden_at: null, comment_count: {not: 0}}
  whereIfPresent: {is_approved: true}
tags: {table: discussion_tag, article: discussion_id, tag: tag_id, optional: true}
signals:
  - signal: comments
    table: posts
    article: discussion_id
    user: user_id
    at: created_at
    where: {type: comment, number: {not: 1}, is_private: false, hidden_at: null}
    whereIfPresent: {is_approved: true}
  - {signal: views, table: discussions, article: id, count: view_count, optional: true}
# Flarum keeps its address in config.php.
path: /d/{id}
notes:
  - Likes are not counted, because a row of post_likes names a post and not its discussion.
restriction: >-
  Flarum restricts by tag, which a discussion's row does not show, and every discussion is on the board "all".
  So Hotboard lists either none or all of them. If any tag is closed to guests, do not open that board where
  the public can reach Hotboard: the titles under that tag would be shown.
publicBoards: |
  SELECT 'all' FROM ${group_permission}
  WHERE group_id = 2 AND permission = 'viewForum'
    AND NOT EXISTS (SELECT 1 FROM ${tags} t WHERE t.is_restricted AND NOT EXISTS (
      SELECT 1 FROM ${group_permission} p
      WHERE p.group_id = 2 AND p.permission = CONCAT('tag', t.id, '.viewForum')))
