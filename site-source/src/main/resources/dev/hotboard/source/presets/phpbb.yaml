# From the migrations and includes/constants.php of phpBB 3.3.15. Visibility 1 is "approved", and user 1 is every guest.
name: phpBB
version: "3.3.15"
mark: topic_moved_id
articles:
  table: topics
  id: topic_id
  title: topic_title
  board: forum_id
  writer: topic_poster
  createdAt: topic_time
  where: {topic_visibility: 1, topic_moved_id: 0}
signals:
  - {signal: comments, table: posts, article: topic_id, user: poster_id, at: post_time, where: {post_visibility: 1, poster_id: {not: 1}}}
  - {signal: comments, table: posts, article: topic_id, at: post_time, where: {post_visibility: 1, poster_id: 1}}
  - {signal: views, table: topics, article: topic_id, count: topic_views}
address: >-
  SELECT CONCAT(p.config_value, n.config_value,
    CASE WHEN o.config_value IN ('', '80', '443') THEN '' ELSE CONCAT(':', o.config_value) END, s.config_value)
  FROM ${config} p, ${config} n, ${config} o, ${config} s
  WHERE p.config_name = 'server_protocol' AND n.config_name = 'server_name'
    AND o.config_name = 'server_port' AND s.config_name = 'script_path'
path: /viewtopic.php?t={id}
notes:
  - A topic's opening post counts as one of its comments, because its row does not differ from a reply's.
restriction: A topic's row does not say whether guests may read its forum, or whether that has a password.
# A permission is 1 (yes), -1 (no) or 0 (never), given directly or through a role. It needs a yes and no never.
publicBoards: |
  WITH given AS (
    SELECT forum_id, auth_option_id, auth_role_id, auth_setting FROM ${acl_users} WHERE user_id = 1
    UNION ALL
    SELECT forum_id, auth_option_id, auth_role_id, auth_setting FROM ${acl_groups}
    WHERE group_id IN (SELECT group_id FROM ${user_group} WHERE user_id = 1 AND user_pending = 0)
  ), allowed AS (
    SELECT g.forum_id, o.auth_option FROM given g
    LEFT JOIN ${acl_roles_data} r ON r.role_id = g.auth_role_id
    JOIN ${acl_options} o ON o.auth_option_id = COALESCE(r.auth_option_id, g.auth_option_id)
    GROUP BY g.forum_id, o.auth_option
    HAVING MAX(COALESCE(r.auth_setting, g.auth_setting)) = 1 AND MIN(ABS(COALESCE(r.auth_setting, g.auth_setting))) = 1
  )
  SELECT forum_id, forum_name FROM ${forums} f
  WHERE forum_type = 1 AND forum_id IN (SELECT forum_id FROM allowed WHERE auth_option = 'f_read')
    AND NOT EXISTS (SELECT 1 FROM ${forums} p WHERE p.left_id <= f.left_id AND p.right_id >= f.right_id
      AND (p.forum_password <> '' OR p.forum_id NOT IN (SELECT forum_id FROM allowed WHERE auth_option = 'f_list')))
  ORDER BY forum_id
