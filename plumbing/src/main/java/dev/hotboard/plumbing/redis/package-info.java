/** Redis connections and scripts. */
@NullMarked
package dev.hotboard.plumbing.redis;

import org.jspecify.annotations.NullMarked;
