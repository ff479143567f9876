/** Views, counted in Redis and saved to MySQL. */
@NullMarked
package dev.hotboard.board.view;

import org.jspecify.annotations.NullMarked;
