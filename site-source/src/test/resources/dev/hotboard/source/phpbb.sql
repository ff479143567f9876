CREATE TABLE phpbb_config (config_name varchar(255) PRIMARY KEY, config_value varchar(255));
CREATE TABLE phpbb_forums (forum_id int PRIMARY KEY, forum_name text, forum_type int, forum_password text, left_id int, right_id int);
CREATE TABLE phpbb_acl_options (auth_option_id int PRIMARY KEY, auth_option varchar(50));
CREATE TABLE phpbb_acl_roles_data (role_id int, auth_option_id int, auth_setting int);
CREATE TABLE phpbb_acl_users (user_id int, forum_id int, auth_option_id int, auth_role_id int, auth_setting int);
CREATE TABLE phpbb_acl_groups (group_id int, forum_id int, auth_option_id int, auth_role_id int, auth_setting int);
CREATE TABLE phpbb_user_group (group_id int, user_id int, user_pending int);
CREATE TABLE phpbb_topics (topic_id int unsigned PRIMARY KEY, forum_id int, topic_visibility tinyint, topic_moved_id int,
  topic_title varchar(255), topic_poster int, topic_views int DEFAULT 4, topic_time int unsigned DEFAULT 1772445600);
CREATE TABLE phpbb_posts (post_id int PRIMARY KEY, topic_id int, post_visibility tinyint, poster_id int, post_time int);
INSERT INTO phpbb_config VALUES ('server_protocol', 'https://'), ('server_name', 'bb.example'), ('server_port', '443'), ('script_path', '/forum');
INSERT INTO phpbb_forums VALUES (1, 'Open', 1, '', 1, 2), (2, 'Members', 1, '', 3, 4), (3, 'Locked', 1, 'hash', 5, 6), (4, 'Never', 1, '', 7, 8);
INSERT INTO phpbb_acl_options VALUES (1, 'f_list'), (2, 'f_read');
INSERT INTO phpbb_acl_roles_data VALUES (1, 1, 1), (1, 2, 1);
INSERT INTO phpbb_user_group VALUES (1, 1, 0);
INSERT INTO phpbb_acl_groups VALUES (1, 1, 0, 1, 0), (2, 2, 0, 1, 0), (1, 3, 0, 1, 0), (1, 4, 0, 1, 0);
INSERT INTO phpbb_acl_users VALUES (1, 4, 2, 0, 0);
INSERT INTO phpbb_topics (topic_id, forum_id, topic_visibility, topic_moved_id) VALUES (1, 1, 1, 0), (2, 2, 1, 0), (3, 3, 1, 0), (4, 4, 1, 0), (5, 1, 0, 0), (6, 1, 1, 2);
INSERT INTO phpbb_posts VALUES (1, 1, 1, 2, 0), (2, 1, 2, 2, 0);
