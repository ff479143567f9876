/** The ranked lists as server-sent events. */
@NullMarked
package dev.hotboard.query.stream;

import org.jspecify.annotations.NullMarked;
