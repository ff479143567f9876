/** The ranking rules, in plain Java. */
@NullMarked
package dev.hotboard.ranking;

import org.jspecify.annotations.NullMarked;
