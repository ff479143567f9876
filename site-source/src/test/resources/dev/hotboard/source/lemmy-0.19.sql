CREATE TABLE site (id int PRIMARY KEY, actor_id text);
CREATE TABLE local_site (site_id int PRIMARY KEY, private_instance bool);
CREATE TABLE community (id int PRIMARY KEY, name text, visibility text, hidden bool, nsfw bool, deleted bool, removed bool);
CREATE TABLE post (id int PRIMARY KEY, community_id int, deleted bool, removed bool, nsfw bool,
  name text, creator_id int, ap_id text, published timestamptz DEFAULT now());
CREATE TABLE post_like (post_id int, person_id int, score smallint, published timestamptz, PRIMARY KEY (person_id, post_id));
CREATE TABLE comment (id int PRIMARY KEY, post_id int, deleted bool, removed bool, creator_id int, published timestamptz);
INSERT INTO site VALUES (1, 'https://lemmy.example/'), (2, 'https://other.example/');
INSERT INTO local_site VALUES (1, false);
INSERT INTO community VALUES (1, 'open', 'Public', false, false, false, false), (2, 'ours', 'LocalOnly', false, false, false, false);
INSERT INTO post VALUES (1, 1, false, false, false), (2, 2, false, false, false), (3, 1, true, false, false), (4, 1, false, true, false);
INSERT INTO post_like VALUES (1, 1, 1), (1, 2, -1);
INSERT INTO comment VALUES (1, 1, false, false), (2, 1, false, true);
