/** The commands that check and try a site's own rules. */
@NullMarked
package dev.hotboard.app.rules;

import org.jspecify.annotations.NullMarked;
