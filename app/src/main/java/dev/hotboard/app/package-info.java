/** The command line. */
@NullMarked
package dev.hotboard.app;

import org.jspecify.annotations.NullMarked;
