/** Hiding articles from the lists. */
@NullMarked
package dev.hotboard.query.moderation;

import org.jspecify.annotations.NullMarked;
