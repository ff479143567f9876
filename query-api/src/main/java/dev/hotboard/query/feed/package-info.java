/** The ranked lists as Atom feeds. */
@NullMarked
package dev.hotboard.query.feed;

import org.jspecify.annotations.NullMarked;
