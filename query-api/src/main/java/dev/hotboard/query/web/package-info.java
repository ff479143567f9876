/** The web page, whose files are resources of this package. */
@NullMarked
package dev.hotboard.query.web;

import org.jspecify.annotations.NullMarked;
