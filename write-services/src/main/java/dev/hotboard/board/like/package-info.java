/** Likes, one row for each user and article. */
@NullMarked
package dev.hotboard.board.like;

import org.jspecify.annotations.NullMarked;
