/** Writing, editing, deleting and opening articles. */
@NullMarked
package dev.hotboard.board.article;

import org.jspecify.annotations.NullMarked;
