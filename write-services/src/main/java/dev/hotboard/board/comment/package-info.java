/** Comment trees. */
@NullMarked
package dev.hotboard.board.comment;

import org.jspecify.annotations.NullMarked;
