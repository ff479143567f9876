/** The ranked lists as JSON. */
@NullMarked
package dev.hotboard.query.list;

import org.jspecify.annotations.NullMarked;
