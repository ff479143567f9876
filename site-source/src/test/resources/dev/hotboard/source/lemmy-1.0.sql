CREATE TABLE site (id int PRIMARY KEY, ap_id text);
CREATE TABLE local_site (site_id int PRIMARY KEY, private_instance bool);
CREATE TABLE community (id int PRIMARY KEY, name text, visibility text, local_removed bool, nsfw bool, deleted bool, removed bool);
CREATE TABLE post (id int PRIMARY KEY, community_id int, scheduled_publish_time_at timestamptz, federation_pending bool,
  deleted bool DEFAULT false, removed bool DEFAULT false, nsfw bool DEFAULT false, name text, creator_id int, ap_id text,
  published_at timestamptz DEFAULT now());
CREATE TABLE post_actions (post_id int, person_id int, vote_is_upvote bool, voted_at timestamptz, PRIMARY KEY (person_id, post_id));
CREATE TABLE comment (id int PRIMARY KEY, post_id int, deleted bool, removed bool, federation_pending bool, creator_id int, published_at timestamptz);
INSERT INTO site VALUES (1, 'https://lemmy.example/');
INSERT INTO local_site VALUES (1, false);
INSERT INTO community VALUES (1, 'open', 'Public', false, false, false, false), (2, 'ours', 'Private', false, false, false, false);
INSERT INTO post VALUES (1, 1, NULL, false), (2, 2, NULL, false), (3, 1, now(), false), (4, 1, NULL, true);
INSERT INTO post_actions VALUES (1, 1, true), (1, 2, false), (1, 3, NULL);
INSERT INTO comment VALUES (1, 1, false, false, false), (2, 1, true, false, false);
