CREATE TABLE site_settings (name text PRIMARY KEY, value text);
CREATE TABLE categories (id int PRIMARY KEY, name text, read_restricted bool);
CREATE TABLE topics (id int PRIMARY KEY, category_id int, archetype text, visible bool, deleted_at timestamp,
  title text, user_id int, views int DEFAULT 5, created_at timestamp DEFAULT now());
CREATE TABLE posts (id int PRIMARY KEY, topic_id int, post_number int, post_type int, like_count int, hidden bool DEFAULT false,
  user_deleted bool DEFAULT false, deleted_at timestamp, user_id int, created_at timestamp);
INSERT INTO site_settings VALUES ('vapid_base_url', 'https://talk.example'), ('shared_drafts_category', '3');
INSERT INTO categories VALUES (1, 'General', false), (2, 'Staff', true), (3, 'Drafts', false);
INSERT INTO topics VALUES (1, 1, 'regular', true, NULL), (2, 2, 'regular', true, NULL), (3, 3, 'regular', true, NULL),
  (4, 1, 'private_message', true, NULL), (5, 1, 'regular', false, NULL), (6, 1, 'regular', true, now());
INSERT INTO posts VALUES (1, 1, 1, 1, 3), (2, 1, 2, 1, 2), (3, 1, 3, 4, 1);
