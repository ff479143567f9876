/** Sign-up, login and public profiles. */
@NullMarked
package dev.hotboard.board.user;

import org.jspecify.annotations.NullMarked;
