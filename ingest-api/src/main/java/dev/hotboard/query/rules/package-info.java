/** The admin's routes that set and show a site's rules. */
@NullMarked
package dev.hotboard.query.rules;

import org.jspecify.annotations.NullMarked;
