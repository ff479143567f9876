/** The board's articles and listings, as readers get them. */
@NullMarked
package dev.hotboard.query.article;

import org.jspecify.annotations.NullMarked;
