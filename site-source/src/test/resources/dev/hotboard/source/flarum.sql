CREATE TABLE group_permission (group_id int, permission varchar(100), PRIMARY KEY (group_id, permission));
CREATE TABLE tags (id int PRIMARY KEY, is_restricted tinyint(1));
CREATE TABLE discussions (id int unsigned PRIMARY KEY, is_private tinyint(1), hidden_at datetime, is_approved tinyint(1),
  comment_count int DEFAULT 1, first_post_id int, title varchar(200), user_id int, created_at datetime DEFAULT '2026-01-01');
CREATE TABLE discussion_tag (discussion_id int, tag_id int, PRIMARY KEY (discussion_id, tag_id));
CREATE TABLE posts (id int PRIMARY KEY, discussion_id int, number int, type varchar(100), is_private tinyint(1), hidden_at datetime,
  user_id int, created_at datetime);
INSERT INTO group_permission VALUES (2, 'viewForum');
INSERT INTO discussions (id, is_private, hidden_at, is_approved) VALUES (1, 0, NULL, 1), (2, 1, NULL, 1), (3, 0, NOW(), 1), (4, 0, NULL, 0);
INSERT INTO posts (id, discussion_id, number, type, is_private) VALUES (1, 1, 1, 'comment', 0), (2, 1, 2, 'comment', 0), (3, 1, 3, 'discussionRenamed', 0);
