# From wp-admin/includes/schema.php of WordPress 6.1. The columns that end in _gmt are in UTC, whatever the site's zone.
name: WordPress
version: "6.1"
mark: post_date_gmt
articles:
  table: posts
  id: ID
  title: post_title
  writer: post_author
  createdAt: post_date_gmt
  where: {post_type: post, post_status: publish, post_password: ""}
tags: {table: term_relationships, article: object_id, tag: term_taxonomy_id, optional: true}
signals:
  # Every guest is user 0. Counted as one user, they would share a limit per user.
  - signal: comments
    table: comments
    article: comment_post_ID
    user: user_id
    at: comment_date_gmt
    where: {comment_approved: "1", comment_type: [comment, ""], user_id: {not: 0}}
  - signal: comments
    table: comments
    article: comment_post_ID
    at: comment_date_gmt
    where: {comment_approved: "1", comment_type: [comment, ""], user_id: 0}
address: SELECT option_value FROM ${options} WHERE option_name = 'home'
path: /?p={id}
notes:
  - Published posts without a password are listed, with their approved comments. Categories and tags are both tags.
  - A plugin that keeps published posts for members leaves no mark in these columns. With one, their titles would be shown.
