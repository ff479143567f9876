CREATE TABLE my_options (option_name varchar(191) PRIMARY KEY, option_value longtext);
CREATE TABLE my_posts (ID bigint unsigned PRIMARY KEY, post_type varchar(20), post_status varchar(20), post_password varchar(255),
  post_title text, post_author bigint unsigned, post_date_gmt datetime DEFAULT '2026-01-01');
CREATE TABLE my_comments (comment_ID bigint unsigned PRIMARY KEY, comment_post_ID bigint unsigned, comment_approved varchar(20),
  comment_type varchar(20), user_id bigint unsigned, comment_date_gmt datetime);
INSERT INTO my_options VALUES ('home', 'https://blog.example');
INSERT INTO my_posts (ID, post_type, post_status, post_password) VALUES (1, 'post', 'publish', ''), (2, 'post', 'draft', ''),
  (3, 'post', 'private', ''), (4, 'post', 'publish', 'secret'), (5, 'revision', 'inherit', ''), (6, 'post', 'future', '');
INSERT INTO my_comments VALUES (1, 1, '1', 'comment', 0, NULL), (2, 1, 'spam', 'comment', 0, NULL), (3, 1, '1', 'pingback', 0, NULL);
