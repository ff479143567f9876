/** The command that shows a list in the terminal. */
@NullMarked
package dev.hotboard.app.top;

import org.jspecify.annotations.NullMarked;
