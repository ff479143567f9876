/** A site's own signals and rankings: reading them, and the lists that they give for a history. */
@NullMarked
package dev.hotboard.rules;

import org.jspecify.annotations.NullMarked;
