/** Why an article has its score and its places. */
@NullMarked
package dev.hotboard.query.score;

import org.jspecify.annotations.NullMarked;
