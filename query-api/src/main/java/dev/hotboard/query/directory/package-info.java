/** Listings of boards, hidden articles, excluded users and what admins did. */
@NullMarked
package dev.hotboard.query.directory;

import org.jspecify.annotations.NullMarked;
